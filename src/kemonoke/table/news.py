"""What one listener has yet to be told of a table."""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from kemonoke.table.company import Member
from kemonoke.table.snapshot import Snapshot, snapshot
from kemonoke.table.table import Table

_PASSING = ("clock", "events", "events_from", "talk", "talk_from")
_standing = attrgetter(*(field.name for field in fields(Snapshot) if field.name not in _PASSING))


class News:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._told: tuple[object, ...] = ()
        self._story: tuple[int, int] | None = None
        self._events: int | None = None
        self._talk: int | None = None

    def latest_for(self, member: Member) -> Snapshot[Any, Any, Any] | None:
        """None if nothing differs: a message with no news would tell of a secret step."""
        table = self._table
        # A new match or a take-back makes the events that were told out of date.
        story = (table.matches, table.sitting.match.take_backs if table.sitting else 0)
        room = snapshot(table, member, self._events if story == self._story else None, self._talk)
        self._story, self._talk = story, len(table.talk)
        self._events = room.events_from + len(room.events)
        clock = room.clock and (room.clock.key, room.clock.seconds)
        earlier, self._told = self._told, (self._events, self._talk, clock, *_standing(room))
        return None if self._told == earlier else room
