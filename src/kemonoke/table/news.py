"""What one listener has yet to be told of a table."""

import orjson

from kemonoke.table.company import Member
from kemonoke.table.snapshot import Fields, moving_fields, settled_fields, told_fields
from kemonoke.table.table import Table


class News:
    def __init__(self, table: Table, *, hints: bool) -> None:
        self._table = table
        self._hints = hints
        self._last: tuple[object, ...] = ()
        self._story: tuple[int, int] | None = None
        self._events: int | None = None
        self._talk: int | None = None
        self._settled: Fields = {}
        self._opening = b""

    def latest_for(self, member: Member) -> bytes | None:
        """A snapshot as JSON. None if nothing differs: a message with no news would tell of a
        secret step."""
        table, sitting = self._table, self._table.sitting
        # A new match or a take-back makes the events that were told out of date.
        story = (table.matches, sitting.match.take_backs if sitting else 0)
        told = told_fields(table, self._events if story == self._story else None, self._talk)
        self._story, self._talk = story, len(table.talk)
        self._events = told["events_from"] + len(told["events"])
        clock = told["clock"] and (told["clock"].key, told["clock"].seconds)

        if (settled := settled_fields(table, member)) is not self._settled:
            self._settled, self._opening = settled, orjson.dumps(settled)[:-1]
        view = sitting.match.state.view_json(settled["seat"]) if sitting else b"null"
        moving = orjson.dumps(moving_fields(table, settled["seat"], self._hints))[1:-1]
        earlier, self._last = (
            self._last,
            (self._events, self._talk, clock, view, moving, self._opening),
        )
        if self._last == earlier:
            return None
        return b'%b,"view":%b,%b,%b' % (self._opening, view, moving, orjson.dumps(told)[1:])
