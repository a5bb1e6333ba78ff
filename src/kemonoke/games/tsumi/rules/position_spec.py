"""A position written out in full, as the referee takes and gives it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import did_you_mean, quoted
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.board import mask_of, playable_squares
from kemonoke.games.tsumi.rules.engine.codes import MAX_KINGS, PILE_CAPACITY
from kemonoke.games.tsumi.rules.engine.pieces import Stack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook
from kemonoke.games.tsumi.rules.engine.triggers import settle
from kemonoke.games.tsumi.rules.sample import fill
from kemonoke.games.tsumi.rules.view import ViewBuilder
from kemonoke.games.tsumi.rules.vocabulary import SQUARES

# The one kind of tile that each pile may hold; a hand holds both.
_PILES = {"hand": None, "deck": "yokai", "kings": "king", "fainted": "yokai"}


@dataclass(frozen=True, slots=True)
class SideSpec:
    hand: Sequence[str] = ()
    deck: Sequence[str] = ()
    kings: Sequence[str] = ()
    fainted: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class StackSpec:
    side: int
    top: str
    under: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class PositionSpec:
    """A position at the start of a turn, after the draw. It need not come from legal decks."""

    turn: int
    sides: tuple[SideSpec, SideSpec]
    board: Mapping[str, StackSpec] = field(default_factory=dict)


def position_of(spec: PositionSpec, rules: Rulebook, compiled_set: CompiledSet) -> Position:
    if problems := list(_problems(spec, rules, compiled_set)):
        raise KemonokeError(*problems)
    position = Position(rules)
    position.turn = spec.turn
    for number, side in enumerate(spec.sides):
        for pile in _PILES:
            fill(getattr(position.side(number), pile), compiled_set, getattr(side, pile))
    for square, given in spec.board.items():
        stack = Stack(given.side, compiled_set.numbers[given.top])
        fill(stack.under, compiled_set, given.under)
        position.put(SQUARES.index(square), stack)
    settle(position)
    return position


def spec_of(position: Position, compiled_set: CompiledSet) -> PositionSpec:
    """A king tile whose effect is under way is in none of the piles."""
    view = ViewBuilder(position, compiled_set).view(None, open_lists=True)
    first, second = (SideSpec(s.hand, s.deck or (), s.kings or (), s.fainted) for s in view.sides)
    board = {stack.square: StackSpec(stack.side, stack.top, stack.under) for stack in view.board}
    return PositionSpec(view.turn, (first, second), board)


def _problems(spec: PositionSpec, rules: Rulebook, compiled_set: CompiledSet) -> Iterator[str]:
    def check(where: str, tiles: Sequence[str], kind: str | None) -> Iterator[str]:
        for tile in dict.fromkeys(tiles):
            if tile not in compiled_set.numbers:
                yield f"{where}: {quoted(tile)} is no tile{did_you_mean(tile, compiled_set.ids).en}"
            elif kind not in (None, compiled_set.tile_set.tiles[compiled_set.numbers[tile]].kind):
                yield f"{where}: {tile} is not a {kind} tile"

    if not 1 <= spec.turn <= rules.turn_limit:
        yield f"turn: use 1 to {rules.turn_limit}"
    for square, stack in spec.board.items():
        if square not in SQUARES or not mask_of(SQUARES.index(square)) & playable_squares():
            yield f"board: no yokai can stand on {quoted(square)}; use a1 to c5, but not b1 or b5"
        elif stack.side not in (0, 1):
            yield f"{square}: the side is 0 or 1"
        else:
            yield from check(square, [stack.top], "yokai")
            yield from check(square, stack.under, None)
    for number, side in enumerate(spec.sides):
        for pile, kind in _PILES.items():
            yield from check(f"side {number}, {pile}", getattr(side, pile), kind)
        if len(side.kings) > MAX_KINGS:
            yield f"side {number}, kings: a side never has more than {MAX_KINGS}"
        stacked = sum(1 + len(s.under) for s in spec.board.values() if s.side == number)
        if stacked + sum(len(getattr(side, pile)) for pile in _PILES) > PILE_CAPACITY:
            yield f"side {number}: a position holds at most {PILE_CAPACITY} tiles a side"
