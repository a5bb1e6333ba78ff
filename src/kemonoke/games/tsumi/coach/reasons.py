"""Why one way of playing a turn is better than another, by what each wins and risks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from kemonoke.games.tsumi.bots.search.plans import Ending, is_over, plan_for
from kemonoke.games.tsumi.rules.engine.board import squares_in, steps_to_king
from kemonoke.games.tsumi.rules.engine.codes import CHANCE, END, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import pack

Measure = Literal[
    "wins",
    "flips",
    "faints",
    "damage",
    "losses",
    "flips-taken",
    "faints-taken",
    "damage-taken",
    "tiles",
    "advance",
]
# Roughly what one more of each is worth in winning chances. This only picks the reason to give.
WORTH: Final[dict[Measure, float]] = {
    "wins": 1.0,
    "flips": 0.18,
    "faints": 0.14,
    "damage": 0.03,
    "losses": -0.8,
    "flips-taken": -0.13,
    "faints-taken": -0.1,
    "damage-taken": -0.02,
    "tiles": 0.03,
    "advance": 0.007,
}
MIN_WORTH: Final = 0.005
STEPS_FROM_HOME: Final = 5

Prospects = dict[Measure, float]
"""What a turn brings on average, and then what the opponent's best reply takes."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Where the better play gains most. Wins and losses are chances, and the rest are means."""

    measure: Measure
    better: float
    other: float


class Harm(NamedTuple):
    """What a turn does to the side that is not moving."""

    wins: float
    flips: float
    faints: float
    damage: float


def reason_for(better: Prospects, other: Prospects) -> Reason | None:
    gains = {
        measure: worth * (better[measure] - other[measure]) for measure, worth in WORTH.items()
    }
    measure = max(gains, key=gains.__getitem__)
    if gains[measure] < MIN_WORTH:
        return None
    return Reason(measure, round(better[measure], 2), round(other[measure], 2))


def prospects(start: Position, endings: Iterable[Ending], leaves: int) -> Prospects:
    """For the mover at `start`. The turn is ended at each of `endings` that is still in it."""
    side, found = start.mover(), dict.fromkeys(WORTH, 0.0)
    for ending in endings:
        ended = handed_over(ending.position, start.turn)
        reply = plan_for(ended, start.turn + 1, leaves)
        figures = (
            *_harm(start, ended),
            *(mean_harm(ended, reply.endings()) if ended.outcome == PLAYING else Harm(0, 0, 0, 0)),
            _tiles(ended, side) - _tiles(start, side),
            _advance(ended, side) - _advance(start, side),
        )
        for measure, figure in zip(WORTH, figures, strict=True):
            found[measure] += ending.likelihood * figure
    return found


def mean_harm(start: Position, endings: Iterable[Ending]) -> Harm:
    weighted = ([each.likelihood * n for n in _harm(start, each.position)] for each in endings)
    return Harm(*map(sum, zip(*weighted, strict=True)))


def handed_over(before: Position, turn: int) -> Position:
    """The position once `turn` has been ended where it stands, and the next one's tiles drawn."""
    position = before.clone()
    while not is_over(position, turn) or next_actor(position) == CHANCE:
        steps = legal_steps(position)
        play(position, steps[len(steps) // 2] if position.agenda else pack(END, 0, 0))
    return position


def _harm(start: Position, end: Position) -> Harm:
    side = 1 - start.mover()
    before, after = start.side(side), end.side(side)
    return Harm(
        wins=end.outcome == start.mover(),
        flips=max(0, before.kings.size - after.kings.size),
        faints=max(0, after.fainted.size - before.fainted.size),
        damage=max(0, _tiles(start, side) - _tiles(end, side)),
    )


def _tiles(position: Position, side: int) -> int:
    return sum(position.at(square).hp() for square in squares_in(position.side(side).squares))


def _advance(position: Position, side: int) -> int:
    """The steps that its yokai have come from a home square, towards the enemy king."""
    squares = squares_in(position.side(side).squares)
    return sum(STEPS_FROM_HOME - steps_to_king(side, square) for square in squares)
