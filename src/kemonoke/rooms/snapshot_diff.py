"""Works out what one connection has yet to be told about its room."""

from collections.abc import Callable
from itertools import compress
from operator import ne
from typing import Any, Literal

from kemonoke.rooms.membership import Member
from kemonoke.rooms.snapshot import RoomFields, Snapshot, room_fields
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.step_fields import Moment, StepFields

Form = Literal["room", "step", "patch"]
"""How a change that leaves the room fields alone is sent: as a whole snapshot, as the step fields,
or as the step fields with only the view's changes."""


class SnapshotDiff:
    def __init__(self, find_member: Callable[[], Member], form: Form, *, hints: bool) -> None:
        """`find_member` raises once the connection is no longer a member's."""
        self._find_member = find_member
        self._form = form
        self._hints = hints
        # What the connection has been sent so far.
        self._fields: RoomFields | None = None
        self._view: dict[str, Any] = {}
        self._content: tuple[object, ...] = ()
        self._timeline: tuple[int, int] | None = None
        self._event_count = 0
        self._talk_count: int | None = None

    def next(self, moment: Moment) -> Snapshot | StepFields | None:
        """None if the member can see no change: even an empty message would give a secret step
        away."""
        room, match, fields = moment.room, moment.match, self._room_fields(moment.room)
        is_step, self._fields = fields is self._fields or fields == self._fields, fields
        events_from = self._event_count if moment.timeline == self._timeline else None
        step = moment.step_fields(fields.seat, self._hints, events_from, self._talk_count)
        self._event_count, self._talk_count = step.events_from + len(step.events), len(room.talk)

        earlier, view = self._view, match.state.view_fields(fields.seat) if match else {}
        changes = _changed(earlier, view) if is_step else view
        content = (moment.public, self._event_count, step.legal, step.hints, step.undoable)
        has_changed = changes or not is_step or content != self._content
        self._view, self._content, self._timeline = view, content, moment.timeline
        if not has_changed:
            return None
        if not is_step or self._form == "room":
            step.view = view or None
            return Snapshot(**vars(fields), **vars(step))
        if match:
            step.view = changes if self._form == "patch" else dict(view)
            if match.game.view_has_history and "history" in step.view:
                step.view["history"] = view["history"][len(earlier["history"]) :]
        return step

    def _room_fields(self, room: RoomState) -> RoomFields:
        # Any entry but a step empties the cache, so until then the member and their fields hold.
        cache: dict[int, RoomFields] = room.snapshot_cache
        if self._fields and cache.get(self._fields.you) is self._fields:
            return self._fields
        return room_fields(room, self._find_member())


def _changed(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Both hold the fields of one kind of view, so their keys are in the same order."""
    return dict(compress(after.items(), map(ne, before.values(), after.values())))
