"""The role deck that comes closest to a wanted balance.

Rounds are slow and decks are many. So a survey of random decks learns only who wins when so many
raccoons or cows are dealt; each deck's exact odds turn that into a forecast; and the decks with
the best forecasts are raced.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import dist
from random import Random
from typing import Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.match import Setup
from kemonoke.core.messages import one_of, quoted
from kemonoke.games.kemono.lab.odds import holders
from kemonoke.games.kemono.lab.rounds import Rounds, game_of, with_deck
from kemonoke.games.kemono.lab.teams import OUTCOMES, outcomes_table
from kemonoke.games.kemono.rules.roles import Role, RoleCard
from kemonoke.lab.findings import Label, Table
from kemonoke.lab.race import race
from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Deck, Player, Tally

# The box makes fewer than this at every player count, so all of its decks get a forecast.
MAX_DECKS: Final = 2000
FINALISTS: Final = 8
SURVEY_SHARE: Final = 0.4

Want = Mapping[str, float]
"""For some of the outcomes, the share of all rounds."""


@dataclass(frozen=True, slots=True)
class Survey:
    """Rounds that are each played with a new random deck."""

    setup: Setup
    player: Player
    seed: str

    def play(self, number: int) -> Tally:
        deck = _any_deck(self.setup, Random(f"{self.seed} {number} deck"))
        return Rounds(with_deck(self.setup, deck), self.player, self.seed).play(number)


def check_want(want: object) -> None:
    known = [outcome.id for outcome in OUTCOMES]
    if not isinstance(want, Mapping) or not want:
        raise KemonokeError(f"want: give a share of the rounds for {one_of(known)}")
    problems = []
    for outcome, share in want.items():
        if outcome not in known:
            problems.append(f"{quoted(outcome)} is no outcome; use {one_of(known)}")
        elif not isinstance(share, int | float) or not 0 <= share <= 1:
            problems.append(f"the share for {outcome} is not between none and all of the rounds")
    rivals = ("village", "raccoon", "nobody")
    if not problems and round(sum(want.get(each, 0) for each in rivals), 9) > 1:
        problems.append("village, raccoon and nobody come to more than all of the rounds")
    if problems:
        raise KemonokeError(*problems).within("want")


def search_decks(
    runner: Runner, setup: Setup, want: Want, player: Player, seed: int, games: int, budget: int
) -> tuple[tuple[Table, ...], dict[str, Deck]]:
    """The decks are named as in the tables, and the first is the winner."""
    surveyed = max(1, round(SURVEY_SHARE * budget))
    [survey] = runner.play("Survey", [Survey(setup, player, f"{seed} survey")], surveyed)
    game = game_of(setup)

    def forecast_miss(deck: Deck) -> float:
        cards = [game.config.cards[card] for card in deck]
        return dist(want.values(), _forecast(survey, cards, list(want)))

    def nearness(tally: Tally) -> float:
        return -dist(want.values(), [tally[outcome] / tally["games"] for outcome in want])

    def rounds(deck: Deck, stage: str) -> Rounds:
        return Rounds(with_deck(setup, deck), player, f"{seed} {stage}")

    finalists = sorted(decks_of(setup, Random(f"{seed} decks")), key=forecast_miss)[:FINALISTS]
    winner = next(iter(race(runner, finalists, rounds, nearness, budget - surveyed)))
    decks = {"winner": winner, "present": game.config.options.deck}
    fresh = runner.play("Fresh seeds", [rounds(deck, "fresh") for deck in decks.values()], games)
    labels = (Label("winner", "the winner"), Label("present", "the present deck"))
    measured = dict(zip(labels, fresh, strict=True))
    return (outcomes_table("fresh", "Measured again on fresh seeds", measured),), decks


def decks_of(setup: Setup, rng: Random) -> list[Deck]:
    """Every deck that the box makes; or of a very large box, a sample."""
    config = game_of(setup).config
    every = _selections(config.card_set.roles, len(config.options.deck))
    if len(decks := list(islice(every, MAX_DECKS + 1))) <= MAX_DECKS:
        return decks
    return list(dict.fromkeys(_any_deck(setup, rng) for _ in range(MAX_DECKS)))


def _selections(cards: Sequence[RoleCard], size: int) -> Iterator[Deck]:
    if size == 0:
        yield ()
    elif sum(card.copies for card in cards) >= size:
        for copies in range(min(cards[0].copies, size) + 1):
            for rest in _selections(cards[1:], size - copies):
                yield (cards[0].id,) * copies + rest


def _any_deck(setup: Setup, rng: Random) -> Deck:
    config = game_of(setup).config
    box = [card.id for card in config.card_set.roles for _ in range(card.copies)]
    return tuple(sorted(rng.sample(box, len(config.options.deck)), key=box.index))


def _forecast(survey: Tally, cards: Sequence[RoleCard], outcomes: Sequence[str]) -> list[float]:
    roles: list[Role] = ["cow" if outcome == "cow" else "raccoon" for outcome in outcomes]
    odds = {role: holders(role, cards) for role in set(roles)}

    def share(outcome: str, role: Role, dealt: int) -> float:
        """One round at the overall share is added, for deals that the survey hardly met."""
        overall = survey[outcome] / survey["games"]
        return (survey[outcome, role, dealt] + overall) / (survey["games", role, dealt] + 1)

    return [
        sum(chance * share(outcome, role, dealt) for dealt, chance in odds[role].items())
        for outcome, role in zip(outcomes, roles, strict=True)
    ]
