"""Works out what one connection has yet to be told about its room."""

from itertools import compress
from operator import ne
from typing import Any, Literal

from kemonoke.rooms.membership import Member
from kemonoke.rooms.snapshot import RoomFields, Snapshot, StepFields, room_fields, step_fields
from kemonoke.rooms.state import RoomState

Form = Literal["room", "step", "patch"]
"""How a change that leaves the room fields alone is sent: as a whole snapshot, as the step fields,
or as the step fields with only the view's changes."""


class SnapshotDiff:
    def __init__(self, room: RoomState, form: Form, *, hints: bool) -> None:
        self._room = room
        self._form = form
        self._hints = hints
        # What the connection has been sent so far.
        self._fields: RoomFields | None = None
        self._view: dict[str, Any] = {}
        self._content: tuple[object, ...] = ()
        self._timeline: tuple[int, int] | None = None
        self._event_count = 0
        self._talk_count: int | None = None

    def next_for(self, member: Member) -> Snapshot | StepFields | None:
        """None if the member can see no change: even an empty message would give a secret step
        away."""
        room, match = self._room, self._room.match
        fields, earlier = room_fields(room, member), self._view
        # A new match or a take-back makes the events that were sent out of date.
        timeline = (room.match_count, match.take_backs if match else -1)
        events_from = self._event_count if timeline == self._timeline else None
        step = step_fields(
            room,
            fields.seat,
            hints=self._hints,
            events_from=events_from,
            talk_from=self._talk_count,
        )
        self._event_count, self._talk_count = step.events_from + len(step.events), len(room.talk)
        view = vars(step.view) if match else {}
        is_step = fields is self._fields or fields == self._fields
        changes = _changed(earlier, view) if is_step else view
        content = self._content_of(step)
        has_changed = changes or not is_step or content != self._content
        self._fields, self._view, self._content, self._timeline = fields, view, content, timeline
        if not has_changed:
            return None
        if not is_step or self._form == "room":
            return Snapshot(**vars(fields), **vars(step))
        if match:
            step.view = changes if self._form == "patch" else dict(view)
            if match.game.view_has_history and "history" in step.view:
                step.view["history"] = view["history"][len(earlier["history"]) :]
        return step

    def _content_of(self, step: StepFields) -> tuple[object, ...]:
        """What else counts as a change. The time left does not, since clients count it down."""
        timer = step.clock and (step.clock.key, step.clock.seconds, self._room.time.thaws)
        choices = (step.legal, step.hints, step.undoable, step.silent, step.draw_offer)
        return self._event_count, self._talk_count, timer, choices


def _changed(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Both hold the fields of one dataclass, so their keys are in the same order."""
    return dict(compress(after.items(), map(ne, before.values(), after.values())))
