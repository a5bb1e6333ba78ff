"""Requests that a room makes of itself as time passes."""

from collections.abc import Collection
from typing import Final

from kemonoke.core import entries
from kemonoke.core.entries import Entry
from kemonoke.core.game import CLOCK
from kemonoke.rooms.hosted_match import OUT_OF_TIME
from kemonoke.rooms.requests.play import dry_run
from kemonoke.rooms.state import RoomState

TICK_SECONDS: Final = 2.0
# The event loop's timers can fire slightly early, and would then find nothing due.
MARGIN_SECONDS: Final = 0.002


def time_out(room: RoomState) -> list[Entry]:
    match = room.running()
    timer = match.countdown.soonest if match else None
    if not match or not timer or room.time.is_paused:
        return []
    if match.countdown.left(timer, room.time.now()) > 0:
        return []
    if timer.action == OUT_OF_TIME:
        return [entries.OutOfTime(room.timestamp(), match.clocks.index(timer))]
    return dry_run(room, match, (CLOCK, timer.action))


def tick(room: RoomState, after: float = TICK_SECONDS) -> list[Entry]:
    """Stores the time while a timer runs, so that a crash gives at most `after` seconds back."""
    match = room.running()
    is_timing = match and match.countdown.soonest and not room.time.is_paused
    is_due = room.time.is_frozen or room.time.since_last_entry() >= after
    return [entries.Tick(room.timestamp())] if is_timing and is_due else []


def consent_for_absent(room: RoomState, absent: Collection[int]) -> list[Entry]:
    """Once everyone who is here has consented, bots and absent members consent too."""
    match = room.running()
    if match is None or room.time.is_paused:
        return []
    here = {
        seat
        for seat, member in enumerate(match.lineup)
        if not room.membership.bot_for(member) and member.id not in absent
    }
    if len(here) in (0, len(match.lineup)):
        return []
    for consent in sorted(match.game.consents):
        missing = [
            seat for seat in match.state.actors() if consent in match.state.legal_actions(seat)
        ]
        if missing and here.isdisjoint(missing):
            return dry_run(room, match, *((seat, consent) for seat in missing))
    return []


def seconds_until_due(room: RoomState) -> float | None:
    """Until `time_out` or `tick` has something to do; None if no timer is running."""
    countdown = room.must_be_running().countdown
    if (timer := countdown.soonest) is None:
        return None
    until_tick = 0 if room.time.is_frozen else TICK_SECONDS - room.time.since_last_entry()
    return min(countdown.left(timer, room.time.now()), until_tick) + MARGIN_SECONDS
