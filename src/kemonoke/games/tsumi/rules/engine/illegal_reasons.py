"""Why a step is not legal. This only explains; `legal.py` decides."""

from typing import Literal

from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    AT_WILL,
    ATTACK,
    DEPLOY,
    MOVE,
    NO_ATTACK,
    NO_EFFECT,
    NO_MOVE,
    PROMOTE,
    SKILL,
    SPECIAL,
)
from kemonoke.games.tsumi.rules.engine.legal import squares_named
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.steps import first_of, kind_of, pack
from kemonoke.games.tsumi.rules.engine.types import Square, Step, TileId

IllegalReason = Literal[
    "not-yours",
    "acted",
    "king",
    "same-name",
    "few-tiles",
    "no-square",
    "done",
    "moved",
    "no-move",
    "blocked",
    "has-none",
    "used",
    "attacked",
    "no-attack",
    "no-target",
    "cannot-pay",
    "no-effect",
]


def list_illegal_reasons(
    position: Position, legal: list[Step]
) -> list[tuple[int, int, IllegalReason]]:
    """(kind of step, tile or square, reason) for each tile or act that the mover cannot use."""
    side, openings = position.side(position.mover()), set()
    for step in legal:
        kind = DEPLOY if kind_of(step) == PROMOTE else kind_of(step)
        openings.add(pack(kind, first_of(step), 0))
    found = [
        (DEPLOY, tile, why_cannot_deploy(position, DEPLOY, tile))
        for tile in side.hand.kinds()
        if pack(DEPLOY, tile, 0) not in openings
    ]
    for square in squares_in(side.squares):
        for kind in (MOVE, ATTACK, SKILL, SPECIAL):
            if pack(kind, square, 0) not in openings and _has(position, kind, square):
                found.append((kind, square, why_cannot_act(position, kind, square)))
    return found


def why_cannot_deploy(position: Position, kind: int, tile: TileId) -> IllegalReason:
    hand, rule = position.side(position.mover()).hand, position.rules.tile(tile)
    if not position.deploying:
        return "acted"
    if hand.count(tile) == 0:
        return "not-yours"
    if rule.is_king:
        return "king"
    if squares_named(position, position.mover(), rule.name) != 0:
        return "same-name"
    return "few-tiles" if kind == DEPLOY and hand.size < rule.level else "no-square"


def why_cannot_act(position: Position, kind: int, square: Square) -> IllegalReason:
    if not position.has_yokai(square) or position.at(square).side != position.mover():
        return "not-yours"
    stack = position.at(square)
    if not _has(position, kind, square):
        return "has-none"
    if stack.done:
        return "done"
    if kind == MOVE:
        if stack.moved:
            return "moved"
        return "no-move" if change_in(position, square, NO_MOVE) > 0 else "blocked"
    if kind == SKILL:
        return "used" if stack.used_skill else "no-effect"
    if stack.attacked:
        return "attacked"
    if change_in(position, square, NO_ATTACK) > 0:
        return "no-attack"
    if kind == ATTACK:
        return "no-target"
    return "cannot-pay" if stack.under.size < position.rule_at(square).special_cost else "no-effect"


def _has(position: Position, kind: int, square: Square) -> bool:
    if kind == SKILL:
        return position.rule_at(square).when == AT_WILL
    return kind != SPECIAL or position.rule_at(square).special != NO_EFFECT
