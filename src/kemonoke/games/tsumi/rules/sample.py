"""Samples a position that fits a view.

Unseen tiles are drawn from the whole set, never from the opponent's true deck.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random

from kemonoke.games.tsumi.cards.tiles import MAX_COPIES
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.board import mask_of
from kemonoke.games.tsumi.rules.engine.codes import NO_TILE, PLAYING
from kemonoke.games.tsumi.rules.engine.pieces import Boost, Pile, Stack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook
from kemonoke.games.tsumi.rules.engine.task import Task, new_task
from kemonoke.games.tsumi.rules.engine.types import Side, TileId
from kemonoke.games.tsumi.rules.view import StackView, TaskView, TsumiView
from kemonoke.games.tsumi.rules.vocabulary import OUTCOMES, STATS, TASK_KINDS, square_number


def sample(rules: Rulebook, compiled_set: CompiledSet, view: TsumiView, rng: Random) -> Position:
    position = Position(rules)
    position.turn, position.deploying = view.turn, view.deploying
    position.outcome = PLAYING if view.outcome is None else OUTCOMES.index(view.outcome)
    position.acting = square_number(view.acting)
    position.runaway = _number(compiled_set, view.runaway)
    position.agenda = [_task(compiled_set, task) for task in view.agenda]
    position.triggered = [_task(compiled_set, task) for task in view.triggered]
    for stack in view.board:
        position.put(square_number(stack.square), _stack(compiled_set, stack))
    for number, seen in enumerate(view.sides):
        side = position.side(number)
        for pile in ("hand", "fainted", "restored", "flipped", "fired"):
            fill(getattr(side, pile), compiled_set, getattr(seen, pile))
        deck, kings = seen.deck, seen.kings
        if deck is None or kings is None:
            deck, kings = _guess_unseen(compiled_set, view, number, rng)
        fill(side.deck, compiled_set, deck)
        fill(side.kings, compiled_set, kings)
    return position


def fill(pile: Pile, compiled_set: CompiledSet, tiles: Iterable[str]) -> None:
    for tile in tiles:
        pile.add(compiled_set.numbers[tile])


def _guess_unseen(
    compiled_set: CompiledSet, view: TsumiView, side: Side, rng: Random
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    seen = view.sides[side]
    shown = Counter(seen.hand + seen.fainted + seen.flipped + seen.restored)
    for stack in view.board:
        if stack.side == side:
            shown.update((stack.top, *stack.under))

    def draw(kind: str, max_copies: int, count: int) -> tuple[str, ...]:
        tiles = [tile.id for tile in compiled_set.tile_set.tiles if tile.kind == kind]
        left = [tile for tile in tiles for _ in range(max_copies - shown[tile])]
        # A position spec may hold more tiles than any legal deck could.
        return tuple(rng.sample(left, count) if count <= len(left) else rng.choices(tiles, k=count))

    kings = draw("king", 1, seen.kings_left - len(seen.restored))
    return draw("yokai", MAX_COPIES, seen.deck_size), kings + seen.restored


def _number(compiled_set: CompiledSet, tile: str | None) -> TileId:
    return NO_TILE if tile is None else compiled_set.numbers[tile]


def _stack(compiled_set: CompiledSet, seen: StackView) -> Stack:
    stack = Stack(seen.side, compiled_set.numbers[seen.top])
    fill(stack.under, compiled_set, seen.under)
    stack.moved, stack.attacked = seen.moved, seen.attacked
    stack.used_skill, stack.done = seen.used_skill, seen.done
    stack.boosts = tuple(Boost(STATS.index(b.stat), b.amount, b.last_turn) for b in seen.boosts)
    return stack


def _task(compiled_set: CompiledSet, seen: TaskView) -> Task:
    task = new_task(TASK_KINDS.index(seen.kind), seen.side)
    task.tile, task.effect = _number(compiled_set, seen.tile), seen.effect
    task.source, task.origin = square_number(seen.source), square_number(seen.origin)
    task.attacker, task.target = square_number(seen.attacker), square_number(seen.target)
    task.bonus, task.range, task.rerolled = seen.bonus, seen.range, seen.rerolled
    task.chosen = sum(mask_of(square_number(square)) for square in seen.chosen)
    task.remaining = sum(mask_of(square_number(square)) for square in seen.remaining)
    task.count = seen.count
    return task
