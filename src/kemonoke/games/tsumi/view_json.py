"""A view's fields for a push, with its lists written straight to JSON.

This repeats `rules/view.py`, because building and encoding its dataclasses for each player costs a
fifth of a move. A test holds the two to the same JSON. Ids are plain words (`core/ids.py`), so
nothing here needs escaping.
"""

from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import NO_EFFECT, NO_TILE, NOWHERE, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import next_actor
from kemonoke.games.tsumi.rules.engine.pieces import Pile, SideState
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Square, SquareSet
from kemonoke.games.tsumi.rules.vocabulary import (
    OUTCOMES,
    SQUARES,
    STATS,
    TASK_KINDS,
    VERBS,
    square_name,
)

Ids = tuple[str, ...]


def view_fields(
    position: Position, ids: Ids, seat: int | None, open_lists: bool
) -> dict[str, object]:
    actor = next_actor(position)
    first = _side_json(position.first, ids, open_lists or seat == 0)
    second = _side_json(position.second, ids, open_lists or seat == 1)
    stacks = [_stack_json(position, ids, square) for square in squares_in(position.occupied())]
    agenda = [_task_json(position, ids, task) for task in position.agenda]
    triggered = [_task_json(position, ids, task) for task in position.triggered]
    return {
        "game": "tsumi",
        "seat": seat,
        "turn": position.turn,
        "mover": position.mover(),
        "actor": actor if actor >= 0 else None,
        "outcome": None if position.outcome == PLAYING else OUTCOMES[position.outcome],
        "deploying": position.deploying,
        "acting": square_name(position.acting),
        "sides": f"[{first},{second}]".encode(),
        "board": _list_json(stacks).encode(),
        "agenda": _list_json(agenda).encode(),
        "triggered": _list_json(triggered).encode(),
        "runaway": None if position.runaway == NO_TILE else ids[position.runaway],
    }


def _side_json(side: SideState, ids: Ids, is_known: bool) -> str:
    deck = _pile_json(side.deck, ids) if is_known else "null"
    kings = _pile_json(side.kings, ids) if is_known else "null"
    return (
        f'{{"hand":{_pile_json(side.hand, ids)},"fainted":{_pile_json(side.fainted, ids)},'
        f'"deck_size":{side.deck.size},"deck":{deck},'
        f'"kings_left":{side.kings.size},"kings":{kings},'
        f'"restored":{_pile_json(side.restored, ids)},"flipped":{_pile_json(side.flipped, ids)},'
        f'"fired":{_pile_json(side.fired, ids)}}}'
    )


def _stack_json(position: Position, ids: Ids, square: Square) -> str:
    stack = position.at(square)
    boosts = [
        f'{{"stat":"{STATS[boost.stat]}","amount":{boost.amount},"last_turn":{boost.last_turn}}}'
        for boost in stack.boosts
    ]
    changes = []
    for stat in range(len(STATS)):
        amount = change_in(position, square, stat)
        if amount:
            changes.append(f'{{"stat":"{STATS[stat]}","amount":{amount}}}')
    return (
        f'{{"square":"{SQUARES[square]}","side":{stack.side},"top":"{ids[stack.top]}",'
        f'"under":{_pile_json(stack.under, ids)},"moved":{_bool_json(stack.moved)},'
        f'"attacked":{_bool_json(stack.attacked)},"used_skill":{_bool_json(stack.used_skill)},'
        f'"done":{_bool_json(stack.done)},"boosts":{_list_json(boosts)},'
        f'"changes":{_list_json(changes)}}}'
    )


def _task_json(position: Position, ids: Ids, task: Task) -> str:
    tile = "null" if task.tile == NO_TILE else f'"{ids[task.tile]}"'
    has_verb = task.effect != NO_EFFECT
    verb = f'"{VERBS[position.rules.effect(task.effect).verb]}"' if has_verb else "null"
    return (
        f'{{"kind":"{TASK_KINDS[task.kind]}","side":{task.side},"tile":{tile},'
        f'"effect":{task.effect},"verb":{verb},"source":{_square_json(task.source)},'
        f'"origin":{_square_json(task.origin)},"attacker":{_square_json(task.attacker)},'
        f'"target":{_square_json(task.target)},"bonus":{task.bonus},"range":{task.range},'
        f'"rerolled":{_bool_json(task.rerolled)},"chosen":{_squares_json(task.chosen)},'
        f'"remaining":{_squares_json(task.remaining)},"count":{task.count}}}'
    )


def _pile_json(pile: Pile, ids: Ids) -> str:
    if pile.size == 0:
        return "[]"
    tiles = [ids[pile.tiles[place]] for place in range(pile.size)]
    tiles.sort()
    joined = '","'.join(tiles)
    return f'["{joined}"]'


def _squares_json(squares: SquareSet) -> str:
    return _list_json([_square_json(square) for square in squares_in(squares)])


def _square_json(square: Square) -> str:
    return "null" if square == NOWHERE else f'"{SQUARES[square]}"'


def _list_json(items: list[str]) -> str:
    return f"[{','.join(items)}]" if items else "[]"


def _bool_json(holds: bool) -> str:
    return "true" if holds else "false"
