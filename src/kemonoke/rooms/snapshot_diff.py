"""Works out what one connection has yet to be told about its room."""

from kemonoke.rooms.membership import Member
from kemonoke.rooms.snapshot import RoomFields, Snapshot, StepFields, room_fields, step_fields
from kemonoke.rooms.state import RoomState


class SnapshotDiff:
    """With `brief`, a change that leaves the room fields alone is sent as just the step fields."""

    def __init__(self, room: RoomState, *, hints: bool, brief: bool) -> None:
        self._room = room
        self._hints = hints
        self._brief = brief
        # What the connection has been sent so far.
        self._fields: RoomFields | None = None
        self._content: tuple[object, ...] = ()
        self._timeline: tuple[int, int] | None = None
        self._event_count = self._history_count = 0
        self._talk_count: int | None = None

    def next_for(self, member: Member) -> Snapshot | StepFields | None:
        """None if the member can see no change: even an empty message would give a secret step
        away."""
        room, match = self._room, self._room.match
        fields = room_fields(room, member)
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
        self._timeline = timeline
        self._event_count, self._talk_count = step.events_from + len(step.events), len(room.talk)
        if (content := self._content_of(fields, step)) == self._content:
            return None
        is_step = self._brief and (fields is self._fields or fields == self._fields)
        self._content, self._fields = content, fields
        if match and match.game.view_has_history:
            known, self._history_count = self._history_count, match.state.event_count(fields.seat)
            if is_step:
                step.view = {**vars(step.view), "history": match.state.events(fields.seat, known)}
        return step if is_step else Snapshot(**vars(fields), **vars(step))

    def _content_of(self, fields: RoomFields, step: StepFields) -> tuple[object, ...]:
        """All that counts as a change. The time left does not, since clients count it down."""
        timer = step.clock and (step.clock.key, step.clock.seconds, self._room.time.thaws)
        choices = (step.legal, step.hints, step.undoable, step.silent, step.draw_offer)
        return self._event_count, self._talk_count, timer, choices, step.view, fields
