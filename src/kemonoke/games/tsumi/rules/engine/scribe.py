"""A view written straight to JSON, which a server does twice for every step.

It repeats `tsumi.view`, and a test holds the two to the same bytes.
"""

from bisect import bisect_left

from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import NO_TILE, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import next_actor
from kemonoke.games.tsumi.rules.engine.pieces import Pile, Side
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import change_in

_COMMA = 0x2C
_BRACKET = 0x5D
_NUMBERS = [b"%d" % number for number in range(128)]
_OUTCOMES = [b'"first"', b'"second"', b'"drawn"']


class Scribe:
    def __init__(self, tiles: list[bytes], squares: list[bytes], stats: list[bytes]) -> None:
        """The name of each, as JSON."""
        self._tiles = tiles
        self._ranked = sorted(tiles)
        self._ranks = [bisect_left(self._ranked, tile) for tile in tiles]
        self._squares = squares
        self._stats = stats

    def shared(self, position: Position, tasks: bytes) -> tuple[bytes, bytes]:
        """What every view has before its sides and after, with the fields that list `tasks`."""
        head, tail = bytearray(), bytearray(b',"board":[')
        _put(head, b',"turn":', _numeral(position.turn))
        _put(head, b',"mover":', _numeral(position.mover()))
        _put(head, b',"actor":', _numeral(next_actor(position)))
        _put(
            head,
            b',"outcome":',
            b"null" if position.outcome == PLAYING else _OUTCOMES[position.outcome],
        )
        _put(head, b',"deploying":', _truth(position.deploying))
        _put(
            head, b',"acting":', b"null" if position.acting < 0 else self._squares[position.acting]
        )
        head.extend(b',"sides":[')
        for square in squares_in(position.occupied()):
            self._stack(tail, position, square)
        _close(tail)
        _put(tail, b",", tasks)
        _put(
            tail,
            b',"runaway":',
            b"null" if position.runaway == NO_TILE else self._tiles[position.runaway],
        )
        return bytes(head), bytes(tail)

    def view(
        self, position: Position, seat: int, open_lists: bool, shared: tuple[bytes, bytes]
    ) -> bytes:
        """A spectator's seat is below 0."""
        out = bytearray(b'{"game":"tsumi","seat":')
        _put(out, _numeral(seat), shared[0])
        self._side(out, position.first, open_lists or seat == 0)
        self._side(out, position.second, open_lists or seat == 1)
        _close(out)
        _put(out, shared[1], b"}")
        return bytes(out)

    def _side(self, out: bytearray, side: Side, is_known: bool) -> None:
        self._pile(out, b'{"hand":', side.hand)
        self._pile(out, b',"fainted":', side.fainted)
        _put(out, b',"deck_size":', _numeral(side.deck.size))
        self._pile(out, b',"deck":', side.deck if is_known else None)
        _put(out, b',"kings_left":', _numeral(side.kings.size))
        self._pile(out, b',"kings":', side.kings if is_known else None)
        self._pile(out, b',"restored":', side.restored)
        self._pile(out, b',"flipped":', side.flipped)
        self._pile(out, b',"fired":', side.fired)
        _put(out, b"}", b",")

    def _stack(self, out: bytearray, position: Position, square: int) -> None:
        stack = position.at(square)
        _put(out, b'{"square":', self._squares[square])
        _put(out, b',"side":', _numeral(stack.side))
        _put(out, b',"top":', self._tiles[stack.top])
        self._pile(out, b',"under":', stack.under)
        _put(out, b',"moved":', _truth(stack.moved))
        _put(out, b',"attacked":', _truth(stack.attacked))
        _put(out, b',"used_skill":', _truth(stack.used_skill))
        _put(out, b',"done":', _truth(stack.done))
        out.extend(b',"boosts":[')
        for boost in stack.boosts:
            told = (self._stats[boost.stat], boost.amount, boost.last_turn)
            _put(out, b'{"stat":%b,"amount":%d,"last_turn":%d}' % told, b",")
        _close(out)
        out.extend(b',"changes":[')
        for stat in range(len(self._stats)):
            amount = change_in(position, square, stat)
            if amount:
                _put(out, b'{"stat":%b,"amount":%d}' % (self._stats[stat], amount), b",")
        _close(out)
        _put(out, b"}", b",")

    def _pile(self, out: bytearray, key: bytes, pile: Pile | None) -> None:
        _put(out, key, b"null" if pile is None else b"[")
        if pile is not None:
            in_order = Pile()
            for place in range(pile.size):
                in_order.add(self._ranks[pile.tiles[place]])
            for place in range(pile.size):
                _put(out, self._ranked[in_order.tiles[place]], b",")
            _close(out)


def _put(out: bytearray, first: bytes, second: bytes) -> None:
    out.extend(first)
    out.extend(second)


def _close(out: bytearray) -> None:
    """End a list, in place of the comma after its last item."""
    if out[-1] == _COMMA:
        out[-1] = _BRACKET
    else:
        out.append(_BRACKET)


def _numeral(number: int) -> bytes:
    return b"null" if number < 0 else _NUMBERS[number] if number < len(_NUMBERS) else b"%d" % number


def _truth(holds: bool) -> bytes:
    return b"true" if holds else b"false"
