"""What one listener has yet to be told of a table."""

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

    def latest_for(self, member: Member) -> tuple[Fields, Fields] | None:
        """A snapshot's settled fields, and the rest. None if nothing differs, since a message
        with no news would tell of a secret step."""
        table = self._table
        # A new match or a take-back makes the events that were told out of date.
        story = (table.matches, table.sitting.match.take_backs if table.sitting else 0)
        told = told_fields(table, self._events if story == self._story else None, self._talk)
        self._story, self._talk = story, len(table.talk)
        self._events = told["events_from"] + len(told["events"])
        clock = told["clock"] and (told["clock"].key, told["clock"].seconds)
        settled = settled_fields(table, member)
        moving = moving_fields(table, settled["seat"], self._hints)
        earlier, self._last = self._last, (self._events, self._talk, clock, moving, settled)
        return None if self._last == earlier else (settled, moving | told)
