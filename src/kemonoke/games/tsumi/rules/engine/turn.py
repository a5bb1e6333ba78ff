"""The steps that the mover chooses in a turn, and the change from one turn to the next."""

from kemonoke.games.tsumi.rules.engine.board import mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    AT_TURN_END,
    AT_TURN_START,
    CHANGING_TURN,
    DRAWING,
    DRAWN,
    DRAWS_A_TURN,
    NO_TILE,
    NOWHERE,
    ON_DEPLOY,
    ON_PROMOTION,
    SETTLING,
    SHEDDING,
    TUCKING,
)
from kemonoke.games.tsumi.rules.engine.combat import announce_attack
from kemonoke.games.tsumi.rules.engine.order import first_square
from kemonoke.games.tsumi.rules.engine.pieces import Stack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.triggers import ability, finish, settle, trigger
from kemonoke.games.tsumi.rules.engine.types import EffectId, Square, TileId


def open_game(position: Position) -> None:
    """Each side draws its hand, and then the first player draws for turn 1."""
    for side in (0, 1, 0):
        position.schedule_picks(DRAWING, side, DRAWS_A_TURN, NOWHERE)


def deploy(position: Position, tile: TileId, square: Square) -> None:
    side = position.mover()
    position.side(side).hand.remove(tile)
    position.put(square, Stack(side, tile))
    position.record_at("deploy", square, NOWHERE, 0)
    trigger(position, square, ON_DEPLOY, NOWHERE, NOWHERE)
    position.schedule(SETTLING, side)
    position.schedule_picks(TUCKING, side, position.rules.tile(tile).level - 1, square)


def promote(position: Position, tile: TileId, square: Square) -> None:
    stack = position.lift(square)
    position.side(stack.side).hand.remove(tile)
    stack.under.add(stack.top)
    stack.top = tile
    position.put(square, stack)
    position.record_at("promote", square, NOWHERE, 0)
    trigger(position, square, ON_PROMOTION, NOWHERE, NOWHERE)
    settle(position)


def move(position: Position, here: Square, there: Square) -> None:
    _begin_acting(position, here).moved = True
    position.record_at("move", here, there, 0)
    position.relocate(here, there)


def attack(position: Position, square: Square, target: Square) -> None:
    _begin_acting(position, square).attacked = True
    announce_attack(position, square, target, 1)


def use_skill(position: Position, square: Square) -> None:
    _begin_acting(position, square).used_skill = True
    _use(position, square, "skill", position.rule_at(square).skill)


def use_special(position: Position, square: Square) -> None:
    _begin_acting(position, square).attacked = True
    rule = position.rule_at(square)
    _use(position, square, "special", rule.special)
    position.schedule_picks(SHEDDING, position.mover(), rule.special_cost, square)


def _use(position: Position, square: Square, what: str, effect: EffectId) -> None:
    stack = position.at(square)
    position.record_at(what, square, NOWHERE, 0)
    position.side(stack.side).fired.add(stack.top)
    position.agenda.append(ability(stack.side, stack.top, effect, square))


def _begin_acting(position: Position, square: Square) -> Stack:
    if position.acting not in (square, NOWHERE):
        position.at(position.acting).done = True
    position.acting = square
    position.deploying = position.rules.late_deploy
    return position.at(square)


def end_turn(position: Position) -> None:
    position.schedule(CHANGING_TURN, position.mover())
    _trigger_all(position, AT_TURN_END)


def next_turn(position: Position) -> None:
    if position.turn >= position.rules.turn_limit:
        finish(position, DRAWN)
        return
    position.turn += 1
    position.deploying, position.acting, position.runaway = True, NOWHERE, NO_TILE
    position.first.fired.size = position.second.fired.size = 0
    position.changed_stats = 0
    for square in squares_in(position.occupied()):
        position.at(square).begin_turn(position.turn)
        position.register_changes(square)
    position.record("turn", position.mover(), NO_TILE, NOWHERE, NOWHERE, position.turn)
    position.schedule_picks(DRAWING, position.mover(), DRAWS_A_TURN, NOWHERE)
    _trigger_all(position, AT_TURN_START)


def _trigger_all(position: Position, when: int) -> None:
    waiting = 0
    for square in squares_in(position.side(position.mover()).squares):
        if position.rule_at(square).when == when:
            waiting |= mask_of(square)
    while waiting:
        square = first_square(position, position.mover(), waiting)
        waiting &= ~mask_of(square)
        trigger(position, square, when, NOWHERE, NOWHERE)
    settle(position)
