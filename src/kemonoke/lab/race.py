"""Successive halving: the worse half of the decks drops out, and the rest play on."""

from collections.abc import Callable, Sequence
from math import ceil, log2

from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Deck, Tally, Trial


def race(
    runner: Runner,
    decks: Sequence[Deck],
    trial_of: Callable[[Deck, str], Trial],
    merit: Callable[[Tally], float],
    budget: int,
) -> dict[Deck, Tally]:
    """Ranks the decks, best first. `trial_of` takes a deck and the heat's name."""
    tallies = {deck: Tally() for deck in decks}
    ranked, running = list(tallies), len(tallies)
    heats = ceil(log2(running))
    for heat in range(1, heats + 1):
        stage = f"Heat {heat} of {heats}"
        trials = [trial_of(deck, stage) for deck in ranked[:running]]
        played = runner.play(stage, trials, max(1, budget // heats // running))
        for deck, tally in zip(ranked, played, strict=False):
            tallies[deck].update(tally)
        ranked[:running] = sorted(ranked[:running], key=lambda deck: -merit(tallies[deck]))
        running = ceil(running / 2)
    return {deck: tallies[deck] for deck in ranked}
