"""The chance that an attack hits, found by letting the engine roll every face."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Final, NamedTuple

from kemonoke.games.tsumi.engine import codes
from kemonoke.games.tsumi.engine.combat import attack_value, defence_value
from kemonoke.games.tsumi.engine.legal import open_steps
from kemonoke.games.tsumi.engine.play import play
from kemonoke.games.tsumi.engine.position import Position

# Picks and rolls that may come between a step and its attack.
LOOK_AHEAD: Final = 4


class Contest(NamedTuple):
    attack: int
    defence: int
    target: int
    """The tile that is attacked; NO_TILE for a king."""


Prospect = tuple[int, int, Fraction]


def contest_at(position: Position) -> Contest | None:
    """What the die decides, if an attack is about to be rolled."""
    if not position.agenda or (attack := position.current()).kind != codes.ROLLING:
        return None
    power = attack_value(position, attack.attacker) + attack.bonus
    return Contest(power, defence_value(position, attack.target), position.at(attack.target).top)


def prospect_of(position: Position, step: int) -> Prospect | None:
    """The attack, defence and chance that a step leads to, unless later picks matter."""
    prospects = set(_prospects(position, step, LOOK_AHEAD))
    return prospects.pop() if len(prospects) == 1 else None


def _prospects(position: Position, step: int, depth: int) -> Iterator[Prospect | None]:
    after = position.clone()
    play(after, step)
    waiting_for = after.current().kind if after.agenda else None
    if contest := contest_at(after):
        yield contest.attack, contest.defence, _hit_chance(after)
    elif depth == 0 or waiting_for in (None, codes.DRAWING, codes.FLIPPING):
        yield None  # Looking past a face-down tile would give it away.
    else:
        answers = open_steps(after)
        for answer in answers[:1] if waiting_for in (codes.SHEDDING, codes.TUCKING) else answers:
            yield from _prospects(after, answer, depth - 1)


def _hit_chance(position: Position) -> Fraction:
    hits = Fraction(0)
    for roll in open_steps(position):
        after = position.clone()
        journal = after.journal = []
        play(after, roll)
        outcome = journal[0][0]
        hits += _hit_chance(after) if outcome == "reroll" else outcome == "hit"
    return hits / codes.FACES
