"""What one listener has yet to be told of a table."""

import orjson

from kemonoke.rooms.membership import Member
from kemonoke.rooms.snapshot import Fields, moving_fields, settled_fields, told_fields
from kemonoke.rooms.state import Table


class News:
    """A `brief` listener is sent the whole snapshot only when a settled field has changed."""

    def __init__(self, table: Table, *, hints: bool, brief: bool) -> None:
        self._table = table
        self._hints = hints
        self._brief = brief
        self._last: tuple[object, ...] = ()
        self._story: tuple[int, int] | None = None
        self._events: int | None = None
        self._talk: int | None = None
        self._history = 0
        self._settled: Fields = {}
        self._opening = b""

    def latest_for(self, member: Member) -> bytes | None:
        """A message as JSON. None if nothing differs: a message with no news would tell of a
        secret step."""
        table, sitting = self._table, self._table.sitting
        # A new match or a take-back makes the events that were told out of date.
        story = (table.matches, sitting.match.take_backs if sitting else 0)
        told = told_fields(table, self._events if story == self._story else None, self._talk)
        self._story, self._talk = story, len(table.talk)
        self._events = told["events_from"] + len(told["events"])
        clock = told["clock"] and (told["clock"].key, told["clock"].seconds, table.standstills)

        settled, opening = settled_fields(table, member), self._opening
        if settled is not self._settled:
            self._settled, self._opening = settled, orjson.dumps(settled)[1:-1] + b","
        view = sitting.match.state.view_json(settled["seat"]) if sitting else b"null"
        history = sitting.match.state.history(settled["seat"]) if sitting else None
        is_step = self._brief and opening == self._opening
        known, self._history = self._history if is_step else 0, len(history or ())
        moving = orjson.dumps(moving_fields(table, settled["seat"], self._hints))[1:-1]

        now = (self._events, self._talk, self._history, clock, view, moving, self._opening)
        if now == self._last:
            return None
        self._last = now
        if history is not None:
            view = b'%b,"history":%b}' % (view[:-1], orjson.dumps(history[known:]))
        lead = b'"step","room":{' if is_step else b'"room","room":{' + self._opening
        return b'{"type":%b"view":%b,%b,%b}' % (lead, view, moving, orjson.dumps(told)[1:])
