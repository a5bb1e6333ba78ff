"""A position that gives a view. Unseen tiles are drawn from the set, whatever the true list is."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from kemonoke.games.tsumi.cards.tiles import MAX_COPIES
from kemonoke.games.tsumi.rules.compiled_set import Tables
from kemonoke.games.tsumi.rules.engine.board import only
from kemonoke.games.tsumi.rules.engine.codes import NO_TILE, PLAYING
from kemonoke.games.tsumi.rules.engine.pieces import Boost, Pile, Stack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.names import TASK_KINDS, square_number
from kemonoke.games.tsumi.rules.view import OUTCOMES, STATS, StackView, TaskView, TsumiView


def sample(rules: Rulebook, tables: Tables, view: TsumiView, rng: Random) -> Position:
    position = Position(rules)
    position.turn, position.deploying = view.turn, view.deploying
    position.outcome = PLAYING if view.outcome is None else OUTCOMES.index(view.outcome)
    position.acting = square_number(view.acting)
    position.runaway = _number(tables, view.runaway)
    position.agenda = [_task(tables, task) for task in view.agenda]
    position.triggered = [_task(tables, task) for task in view.triggered]
    for stack in view.board:
        position.put(square_number(stack.square), _stack(tables, stack))
    for number, seen in enumerate(view.sides):
        side = position.side(number)
        for pile in ("hand", "fainted", "restored", "flipped", "fired"):
            fill(getattr(side, pile), tables, getattr(seen, pile))
        deck, kings = seen.deck, seen.kings
        if deck is None or kings is None:
            deck, kings = _guess_unseen(tables, view, number, rng)
        fill(side.deck, tables, deck)
        fill(side.kings, tables, kings)
    return position


def fill(pile: Pile, tables: Tables, tiles: Iterable[str]) -> None:
    for tile in tiles:
        pile.add(tables.numbers[tile])


def _guess_unseen(
    tables: Tables, view: TsumiView, side: int, rng: Random
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    seen = view.sides[side]
    shown = Counter(seen.hand + seen.fainted + seen.flipped + seen.restored)
    for stack in view.board:
        if stack.side == side:
            shown.update((stack.top, *stack.under))

    def draw(kind: str, most_copies: int, count: int) -> tuple[str, ...]:
        tiles = [tile.id for tile in tables.tile_set.tiles if tile.kind == kind]
        left = [tile for tile in tiles for _ in range(most_copies - shown[tile])]
        # A puzzle may hold more than any legal deck could.
        return tuple(rng.sample(left, count) if count <= len(left) else rng.choices(tiles, k=count))

    kings = draw("king", 1, seen.kings_left - len(seen.restored))
    return draw("yokai", MAX_COPIES, seen.deck_size), kings + seen.restored


def _number(tables: Tables, tile: str | None) -> int:
    return NO_TILE if tile is None else tables.numbers[tile]


def _stack(tables: Tables, seen: StackView) -> Stack:
    stack = Stack(seen.side, tables.numbers[seen.top])
    fill(stack.under, tables, seen.under)
    stack.moved, stack.attacked = seen.moved, seen.attacked
    stack.used_skill, stack.done = seen.used_skill, seen.done
    stack.boosts = tuple(Boost(STATS.index(b.stat), b.amount, b.last_turn) for b in seen.boosts)
    return stack


def _task(tables: Tables, seen: TaskView) -> Task:
    task = Task(TASK_KINDS.index(seen.kind), seen.side)
    task.tile, task.effect = _number(tables, seen.tile), seen.effect
    task.source, task.origin = square_number(seen.source), square_number(seen.origin)
    task.attacker, task.target = square_number(seen.attacker), square_number(seen.target)
    task.bonus, task.range, task.rerolled = seen.bonus, seen.range, seen.rerolled
    task.chosen = sum(only(square_number(square)) for square in seen.chosen)
    task.remaining = sum(only(square_number(square)) for square in seen.remaining)
    task.count = seen.count
    return task
