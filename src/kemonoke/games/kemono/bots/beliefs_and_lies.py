"""After the reveal: what each bot believed as it voted, and which of its statements were lies."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from kemonoke.bots.bot import Bot
from kemonoke.core.definition import GameDefinition
from kemonoke.core.game import Said
from kemonoke.core.match import Match
from kemonoke.core.record import Record
from kemonoke.core.slices import Sliced
from kemonoke.games.kemono.bots.honest import HonestBot
from kemonoke.games.kemono.bots.inference.evidence import claim_in
from kemonoke.games.kemono.bots.inference.worlds import Belief, chances_of
from kemonoke.games.kemono.rules.events import Seen
from kemonoke.games.kemono.rules.timeline import looks
from kemonoke.games.kemono.rules.view import KemonoView

# Platt scaling, fitted on the first 1,000 deals of `make bench-bluffing`.
ODDS_POWER: Final = 0.77
ODDS_FACTOR: Final = 0.7


@dataclass(frozen=True, slots=True)
class Lie:
    statement: str
    truth: str
    """The statement that would have been true."""
    at: float
    """Seconds into the round."""


@dataclass(frozen=True, slots=True)
class Mind:
    seat: int
    raccoon: list[float]
    """By seat, the chance that it gave them of being a raccoon."""
    peace: float
    lies: list[Lie]


def minds_in_record(
    definition: GameDefinition, record: Record, names: Mapping[int, str]
) -> Sliced[list[Mind]]:
    """`names` are those of the bots, by seat."""
    game, roster = definition.open(record.setup), definition.bots
    bots = {seat: roster.make(name, game, roster.effort) for seat, name in names.items()}
    return minds_in(record.replay(game), bots)


def minds_in(ended: Match, bots: Mapping[int, Bot]) -> Sliced[list[Mind]]:
    """A belief depends only on its evidence, so recomputing it gives what the bot believed."""
    believers = {seat: bot for seat, bot in bots.items() if isinstance(bot, HonestBot)}
    match, lies = Match(ended.game), {seat: list[Lie]() for seat in believers}
    for entry in ended.entries:
        if match.is_silent():
            break
        match.apply(entry)
        if entry.kind != "say" or (said := match.said[-1]).seat not in believers:
            continue
        if truth := _truth(said, match.state.view(said.seat)):
            lies[said.seat].append(Lie(said.statement, truth, entry.at))
    found = []
    for seat, bot in believers.items():
        yield
        belief = bot.belief(match.state.view(seat), match.said)
        peace = math.fsum(
            weight for world, weight in belief.items() if "raccoon" not in world.roles
        )
        raccoon = [round(chance, 3) for chance in stated_chances(belief)]
        found.append(Mind(seat, raccoon, round(peace, 3), lies[seat]))
    return found


def stated_chances(belief: Belief) -> list[float]:
    """That each seat is a raccoon. A belief is too sure of a suspect, so it is tempered."""
    return [_tempered(chance) for chance in chances_of(belief, "raccoon")]


def _tempered(chance: float) -> float:
    """Certainty is kept.

    >>> _tempered(0), _tempered(1), 0.5 < _tempered(0.7) < 0.65
    (0.0, 1.0, True)
    """
    # A sum of weights can pass 1 by a rounding error.
    is_so, is_not = (
        ODDS_FACTOR * math.pow(chance, ODDS_POWER),
        math.pow(max(0, 1 - chance), ODDS_POWER),
    )
    return is_so / (is_so + is_not)


def _truth(said: Said, view: KemonoView) -> str | None:
    """The true statement in place of a false claim, or None for anything else."""
    claim = claim_in(said, looks(view.history), len(view.history))
    if claim is None or view.identity is None:
        return None
    if claim.role:
        return None if claim.role == view.identity.role else f"role {view.identity.role}"
    sights = [view.history[sight] for sight in claim.sights]
    cards = [each.card or "" for each in sights if isinstance(each, Seen)] or view.hand
    opening = said.statement.split()[: 2 if sights else 1]
    return None if Counter(claim.cards) <= Counter(cards) else " ".join([*opening, *cards])
