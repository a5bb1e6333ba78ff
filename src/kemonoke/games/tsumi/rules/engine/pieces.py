"""Piles of tiles, the stacks on the board, and what each side keeps off it."""

from kemonoke.games.tsumi.rules.engine.build import COMPILED, plain_array
from kemonoke.games.tsumi.rules.engine.codes import MAX_BOOSTS, PILE_CAPACITY
from kemonoke.games.tsumi.rules.engine.types import Side, TileId

# A stack as a value that can be hashed: side, top, under, how it has acted, and boosts.
FrozenStack = tuple[
    int, int, tuple[int, ...], tuple[bool, bool, bool, bool], tuple[tuple[int, int, int], ...]
]


class Pile:
    """A multiset of tiles, kept sorted: a face-down pile has no secret order to leak."""

    def __init__(self) -> None:
        self.size = 0
        if not COMPILED:
            self.tiles = plain_array(PILE_CAPACITY)

    def add(self, tile: TileId) -> None:
        if self.size == PILE_CAPACITY:
            raise OverflowError("a pile is full")
        place = self.size
        while place > 0 and self.tiles[place - 1] > tile:
            self.tiles[place] = self.tiles[place - 1]
            place -= 1
        self.tiles[place] = tile
        self.size += 1

    def remove(self, tile: TileId) -> None:
        """Take out one copy, if there is one."""
        found = False
        for place in range(self.size):
            if found:
                self.tiles[place - 1] = self.tiles[place]
            elif self.tiles[place] == tile:
                found = True
        if found:
            self.size -= 1

    def give(self, tile: TileId, other: "Pile") -> None:
        self.remove(tile)
        other.add(tile)

    def give_all(self, other: "Pile") -> None:
        for place in range(self.size):
            other.add(self.tiles[place])
        self.size = 0

    def count(self, tile: TileId) -> int:
        copies = 0
        for place in range(self.size):
            copies += self.tiles[place] == tile
        return copies

    def every_copy(self) -> list[TileId]:
        return [self.tiles[place] for place in range(self.size)]

    def frozen(self) -> tuple[int, ...]:
        return tuple(self.every_copy()) if self.size else ()

    def kinds(self) -> list[TileId]:
        return [self.tiles[place] for place in range(self.size) if self.is_first_copy(place)]

    def is_first_copy(self, place: int) -> bool:
        return place == 0 or self.tiles[place] != self.tiles[place - 1]

    def copy_from(self, other: "Pile") -> None:
        self.size = other.size
        for place in range(other.size):
            self.tiles[place] = other.tiles[place]


class Boost:
    """A change to one stat that lasts through `last_turn`. Never altered, so clones share it."""

    def __init__(self, stat: int, amount: int, last_turn: int) -> None:
        self.stat = stat
        self.amount = amount
        self.last_turn = last_turn


class Stack:
    """A yokai: its top tile and those buried beneath."""

    def __init__(self, side: Side, top: TileId) -> None:
        self.side = side
        self.top = top
        self.under = Pile()
        self.boosts: tuple[Boost, ...] = ()
        self.moved = False
        self.attacked = False
        self.used_skill = False
        self.done = False

    def hp(self) -> int:
        return self.under.size + 1

    def boost(self, stat: int) -> int:
        total = 0
        for boost in self.boosts:
            if boost.stat == stat:
                total += boost.amount
        return total

    def add_boost(self, boost: Boost) -> None:
        self.boosts += (boost,)
        if len(self.boosts) > MAX_BOOSTS:
            sums: dict[tuple[int, int], int] = {}
            for each in self.boosts:
                kind = (each.stat, each.last_turn)
                sums[kind] = sums.get(kind, 0) + each.amount
            self.boosts = tuple([Boost(stat, total, last) for (stat, last), total in sums.items()])

    def refresh(self) -> None:
        self.moved = self.attacked = self.done = False

    def begin_turn(self, turn: int) -> None:
        self.refresh()
        self.used_skill = False
        if self.boosts:
            self.boosts = tuple([b for b in self.boosts if b.last_turn >= turn])

    def frozen(self) -> "FrozenStack":
        boosts = tuple([(boost.stat, boost.amount, boost.last_turn) for boost in self.boosts])
        acted = (self.moved, self.attacked, self.used_skill, self.done)
        return (self.side, self.top, self.under.frozen(), acted, boosts)

    def copy_from(self, other: "Stack") -> None:
        self.side, self.top, self.boosts = other.side, other.top, other.boosts
        self.under.copy_from(other.under)
        self.moved, self.attacked = other.moved, other.attacked
        self.used_skill, self.done = other.used_skill, other.done


class SideState:
    """One player's piles, and the squares that their yokai stand on."""

    def __init__(self) -> None:
        self.hand = Pile()
        self.deck = Pile()
        self.kings = Pile()
        self.fainted = Pile()
        # King tiles whose effect is under way.
        self.flipped = Pile()
        # The tiles in `kings` that both players saw being put back.
        self.restored = Pile()
        # One entry for each time that a tile's ability has worked this turn, to detect loops.
        self.fired = Pile()
        self.squares = 0

    def frozen(self) -> tuple[tuple[int, ...], ...]:
        return (
            self.hand.frozen(),
            self.fainted.frozen(),
            self.deck.frozen(),
            self.kings.frozen(),
            self.restored.frozen(),
            self.flipped.frozen(),
            self.fired.frozen(),
        )

    def copy_from(self, other: "SideState") -> None:
        self.hand.copy_from(other.hand)
        self.deck.copy_from(other.deck)
        self.kings.copy_from(other.kings)
        self.fainted.copy_from(other.fainted)
        self.flipped.copy_from(other.flipped)
        self.restored.copy_from(other.restored)
        self.fired.copy_from(other.fired)
        self.squares = other.squares
