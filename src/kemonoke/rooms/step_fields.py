"""The part of a snapshot that a step may change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from kemonoke.core.game import Timer
from kemonoke.rooms.hosted_match import HostedMatch
from kemonoke.rooms.state import Remark, RoomState

RECENT_EVENTS: Final = 80
RECENT_TALK: Final = 100


@dataclass(frozen=True)
class TimeLeft:
    key: str
    seconds: float
    left: float
    """A duration, not a time of day, so that a phone's own clock may be wrong."""
    seats: Sequence[float]
    """Where players have clocks of their own, each one's time at the last step."""


@dataclass
class StepFields:
    """The fields that a step may change. The defaults are those of a room with no match yet."""

    view: Any = None
    legal: Sequence[str] = field(default_factory=list)
    hints: Any = None
    """Help for a person who is choosing, if it was asked for."""
    undoable: Sequence[str] = field(default_factory=list)
    silent: bool = False
    draw_offer: int | None = None
    clock: TimeLeft | None = None
    events: Sequence[Any] = ()
    events_from: int = 0
    """The number, within the match, of the first of `events`."""
    talk: Sequence[Remark] = ()
    talk_from: int = 0
    talk_notes: Any = None
    """What the match's statements amount to, in a game that has them."""


class Moment:
    """A room as it is now. What all of its members are told alike is worked out once."""

    def __init__(self, room: RoomState) -> None:
        self.room = room
        self.match = match = room.match
        self.timeline = (room.match_count, match.take_backs if match else -1)
        """It changes when the events that were sent before are out of date."""
        self.public: tuple[object, ...] = (len(room.talk),)
        """It changes with the fields that all share, but not with the time left."""
        if match is None:
            return
        timer = match.countdown.soonest
        self._clock = timer and _time_left(match, timer, room.time.now())
        self._is_silent = match.is_silent()
        self._may_act = not (match.result or room.time.is_paused)
        clock = self._clock and (self._clock.key, self._clock.seconds, room.time.thaws)
        self.public += (clock, self._is_silent, match.draw_offer)

    def step_fields(
        self,
        seat: int | None,
        hints: bool,
        events_from: int | None = None,
        talk_from: int | None = None,
    ) -> StepFields:
        """All but the view. The events and the talk begin at the given numbers; by default, just
        the recent ones."""
        match, talk = self.match, self.room.talk
        if talk_from is None:
            talk_from = max(0, len(talk) - RECENT_TALK)
        if match is None:
            return StepFields(talk=talk[talk_from:], talk_from=talk_from)
        if events_from is None:
            events_from = max(0, match.count_beside_view(seat) - RECENT_EVENTS)
        actions = match.state.legal_actions(seat) if seat is not None and self._may_act else ()
        return StepFields(
            legal=match.game.action_texts(actions) if actions else [],
            hints=match.state.hints(seat) if hints and actions else None,
            undoable=match.undoable(seat),
            silent=self._is_silent,
            draw_offer=match.draw_offer,
            clock=self._clock,
            events=match.events_beside_view(seat, events_from),
            events_from=events_from,
            talk=talk[talk_from:],
            talk_from=talk_from,
            talk_notes=match.talk_notes(match.state.view(seat)) if match.said else None,
        )


def _time_left(match: HostedMatch, timer: Timer, now: float) -> TimeLeft:
    countdown = match.countdown
    seats = [round(countdown.left_at_last_entry(clock), 2) for clock in match.clocks]
    return TimeLeft(timer.key, countdown.length(timer), round(countdown.left(timer, now), 2), seats)
