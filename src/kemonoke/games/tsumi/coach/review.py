"""A finished game as the strong bot sees it: who was winning, the mistakes, and the luck."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE
from kemonoke.core.localized import Localized
from kemonoke.core.match import Match
from kemonoke.core.record import Record
from kemonoke.core.slices import Sliced
from kemonoke.formats.records import read_record
from kemonoke.games.tsumi.bots.search.plans import chances_of, plan_for, position_after
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.coach.analysis import Analysis
from kemonoke.games.tsumi.coach.reasons import Reason
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView

# The searches are divided among a game's steps, so a long game takes no longer to review.
SEARCHES: Final = 60_000 if COMPILED else 900
MIN_TURN_COST: Final = 0.03
TURNS_A_SIDE: Final = 5
ALWAYS_LISTED_COST: Final = 0.05


@dataclass(frozen=True, slots=True)
class Turn:
    """One side's steps within a turn."""

    turn: int
    seat: int
    frame: int
    """Of its first step."""
    cost: float
    """The winning chances that those steps gave away in all. Luck has no part in it."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A costly step, or the worst step of one of a side's costliest turns."""

    frame: int
    seat: int
    played: str
    better: str
    cost: float
    turn_cost: float
    played_plan: list[str]
    """The player's steps, from this one to the end of the turn."""
    better_plan: list[str]
    reason: Reason | None


@dataclass(frozen=True, slots=True)
class Review:
    """Chances and their changes are the first player's. Frames are those of the game's replay."""

    chances: list[float]
    mistakes: list[Mistake]
    """The costliest turn's first."""
    dice: float
    """How much the dice raised the chances, beyond what was expected of each roll."""
    tiles: float
    """Likewise for draws and flipped king tiles, after the first hands."""
    play: float
    """The rest of the change in chances: the players' steps, and the bot's own errors."""
    turns: list[Turn]


class _Decision(NamedTuple):
    turn: int
    seat: int
    frame: int
    view: TsumiView
    played: int
    cost: float


def tsumi_record(uploaded: bytes) -> Record:
    record = read_record(uploaded)
    if record.setup.game != TSUMI.name:
        raise KemonokeError(
            Localized(
                "分析できるのは、つみつみショーギの記録だけです",
                "only a Tsumi record can be reviewed",
            )
        )
    return record


def review_of_file(uploaded: bytes, scale: float = 1) -> Sliced[Review]:
    record = tsumi_record(uploaded)
    return review_of(record.replay(record.open(TSUMI.open)), scale)


def review_of(ended: Match, scale: float = 1) -> Sliced[Review]:
    """A step is judged on what its player could see."""
    game = ended.game
    assert isinstance(game, Tsumi)
    effort, state = max(1, int(scale * SEARCHES) // max(100, len(ended.entries))), game.new_state()
    chances, luck, decisions = list[float](), {True: 0.0, False: 0.0}, []
    for entry in ended.entries:
        yield
        if entry.kind != "step":
            chances.append(plan_for(state.position, state.position.turn, effort).chances)
            continue
        actor, action, frame = entry.actor, game.parse_action(entry.action), len(chances)
        if actor != CHANCE:
            analysis = Analysis(game, view := state.view(actor), effort, Random(frame))
            cost = analysis.cost_of(action)
            decisions.append(_Decision(view.turn, actor, frame, view, action, cost))
            chances.append(chances_of(actor, analysis.chances[analysis.best]))
        elif chances:
            luck[entry.action.startswith("roll")] += _luck(game, state, action, effort // 8 + 1)
        state.apply(actor, action)
    if ended.result is None:
        chances.append(fitted_net().chances(state.position))
    else:
        chances.append(next((1.0 - winner for winner in ended.result.winners), 0.5))

    turns = [list(steps) for _, steps in groupby(sorted(decisions), lambda each: each[:2])]
    mistakes = []
    for step, turn in _worth_listing(turns):
        yield
        mistakes.append(_mistake(game, step, turn, effort))
    play = chances[-1] - chances[0] - sum(luck.values())
    return Review(
        [round(chance, 3) for chance in chances],
        mistakes,
        round(luck[True], 3),
        round(luck[False], 3),
        round(play, 3),
        [Turn(*turn[0][:3], _cost(turn)) for turn in turns if _had_the_move(turn)],
    )


def _luck(game: Tsumi, state: TsumiState, drawn: int, effort: int) -> float:
    weights, position = dict(state.chance_outcomes()), state.position
    positions = {each: position_after(position, game.compiled_set.steps[each]) for each in weights}
    after = {each: plan_for(positions[each], position.turn, effort).chances for each in weights}
    return after[drawn] - fmean(after.values(), list(weights.values()))


def _cost(turn: list[_Decision]) -> float:
    return round(sum(decision.cost for decision in turn), 3)


def _had_the_move(turn: list[_Decision]) -> bool:
    """A defender's picks count as a turn only if they cost something."""
    return turn[0].view.mover == turn[0].seat or _cost(turn) > 0


def _worth_listing(turns: list[list[_Decision]]) -> Iterator[tuple[_Decision, list[_Decision]]]:
    """Each with its turn."""
    listed = [0, 0]
    for turn in sorted(turns, key=_cost, reverse=True):
        worst, *others = sorted(turn, key=lambda decision: decision.cost, reverse=True)
        is_costly = _cost(turn) >= MIN_TURN_COST and listed[worst.seat] < TURNS_A_SIDE
        listed[worst.seat] += is_costly
        if is_costly or worst.cost >= ALWAYS_LISTED_COST:
            yield worst, turn
        yield from ((each, turn) for each in others if each.cost >= ALWAYS_LISTED_COST)


def _mistake(game: Tsumi, step: _Decision, turn: list[_Decision], effort: int) -> Mistake:
    # The same seed repeats the search that found it, so no tree had to be kept.
    judgement = Analysis(game, step.view, effort, Random(step.frame)).judgement_of(step.played)
    played = [game.action_text(each.played) for each in turn if each.frame >= step.frame]
    return Mistake(
        frame=step.frame,
        seat=step.seat,
        played=played[0],
        better=judgement.better,
        cost=judgement.cost,
        turn_cost=_cost(turn),
        played_plan=played,
        better_plan=judgement.plan,
        reason=judgement.reason,
    )
