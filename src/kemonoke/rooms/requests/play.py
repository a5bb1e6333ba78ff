"""Requests during a match. Each returns the entries to store, and changes nothing itself."""

from collections.abc import Collection
from typing import Final

from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.core.game import CHANCE, CLOCK, draw_outcome
from kemonoke.core.match import Match, Rehearsal
from kemonoke.rooms.hosted_match import OUT_OF_TIME, Sitting
from kemonoke.rooms.membership import Member
from kemonoke.rooms.state import Table

TICK_SECONDS: Final = 2.0


def act(table: Table, by: Member, action: str, action_id: str | None = None) -> list[Entry]:
    if (by.id, action_id) in table.request_ids:
        return []
    sitting, seat = _at_play(table, by)
    step = (seat, sitting.match.game.parse_action(action))
    return rehearse(table, sitting.match, step, **remembered(action_id))


def take_back(table: Table, by: Member, steps: int, request_id: str) -> list[Entry]:
    if (by.id, request_id) in table.request_ids:
        return []
    sitting, seat = _at_play(table, by)
    sitting.match.check_take_back(seat, steps)
    return [table.entry("take-back", actor=seat, steps=steps, id=request_id)]


def alone_against_bots(table: Table, by: Member) -> tuple[Sitting, int, list[int]]:
    """The seat and its legal actions, for a hint."""
    sitting, seat = _at_play(table, by)
    if any(not member.bot for member in sitting.lineup if member != by):
        raise Forbidden("hints are for games against bots", code="no-hints")
    if not (legal := sitting.match.state.legal_actions(seat)):
        raise WrongState("there is nothing for you to do now", code="no-step")
    return sitting, seat, legal


def rehearse(table: Table, match: Match, *steps: tuple[int, int], **noted: str) -> list[Entry]:
    """The entries for these (actor, action) steps and the chance that follows, tried on a clone."""
    state, tried = match.state.clone(), []

    def make(actor: int, action: int, **more: str) -> None:
        events = state.narrate(actor, action)
        step = table.entry("step", actor=actor, action=match.game.action_text(action), **more)
        tried.append((step, events))

    for actor, action in steps:
        make(actor, action, **noted)
    while outcomes := state.chance_outcomes():
        make(CHANCE, draw_outcome(outcomes, table.rng))
    match.rehearsal = Rehearsal(state, tried)
    return [step for step, _ in tried]


def time_out(table: Table) -> list[Entry]:
    sitting = table.running()
    timer = sitting.countdown.soonest() if sitting else None
    if not sitting or not timer or table.paused or sitting.countdown.left(timer, table.now()) > 0:
        return []
    if timer.action == OUT_OF_TIME:
        return [table.entry("out-of-time", seat=sitting.clocks.index(timer))]
    return rehearse(table, sitting.match, (CLOCK, timer.action))


def keep_time(table: Table, after: float = TICK_SECONDS) -> list[Entry]:
    """Notes the time while a timer runs, so that a crash gives at most this much of it back."""
    sitting = table.running()
    is_timing = sitting and sitting.countdown.soonest() and not table.paused
    is_due = table.stands_still or table.since_last_entry() >= after
    return [table.entry("tick")] if is_timing and is_due else []


def seconds_until_due(table: Table) -> float | None:
    """Until `time_out` or `keep_time` has something to do; None if no timer is running."""
    countdown = table.must_be_running().countdown
    if (timer := countdown.soonest()) is None:
        return None
    # Timers wake a hair early, and would then find nothing due.
    return min(countdown.left(timer, table.now()), TICK_SECONDS - table.since_last_entry()) + 0.002


def go_along(table: Table, absent: Collection[int]) -> list[Entry]:
    """Once everyone who is here has agreed, bots and absent members agree too."""
    sitting = table.running()
    if sitting is None or table.paused:
        return []
    game, state = sitting.match.game, sitting.match.state
    here = {
        seat
        for seat, member in enumerate(sitting.lineup)
        if not table.company.bot_for(member) and member.id not in absent
    }
    for consent in sorted(game.consents):
        missing = [seat for seat in state.actors() if consent in state.legal_actions(seat)]
        if missing and here and here.isdisjoint(missing):
            return rehearse(table, sitting.match, *((seat, consent) for seat in missing))
    return []


def resign(table: Table, by: Member) -> list[Entry]:
    return [table.entry("resign", seat=_conceding_seat(table, by))]


def offer_draw(table: Table, by: Member) -> list[Entry]:
    """Offering a draw to someone who has offered one is agreeing to it."""
    seat = _conceding_seat(table, by)
    offered_by = table.must_be_running().match.draw_offer
    if offered_by is None:
        return [table.entry("offer-draw", seat=seat)]
    return [] if offered_by == seat else [table.entry("draw")]


def refuse_draw(table: Table, by: Member) -> list[Entry]:
    """Declines an offer, or withdraws one's own."""
    _conceding_seat(table, by)
    return [] if table.must_be_running().match.draw_offer is None else [table.entry("no-draw")]


def pause(table: Table, by: Member) -> list[Entry]:
    _must_be_host_of_a_match(table, by)
    return [] if table.paused else [table.entry("pause")]


def resume(table: Table, by: Member) -> list[Entry]:
    _must_be_host_of_a_match(table, by)
    return [table.entry("resume")] if table.paused else []


def add_time(table: Table, by: Member, seconds: int) -> list[Entry]:
    if _must_be_host_of_a_match(table, by).countdown.soonest() is None:
        raise WrongState("no timer is running", code="no-timer")
    return [table.entry("add-time", seconds=seconds)]


def stop(table: Table, by: Member) -> list[Entry]:
    _must_be_host_of_a_match(table, by)
    return [table.entry("stop")]


def _must_be_host_of_a_match(table: Table, by: Member) -> Sitting:
    table.must_be_host(by)
    return table.must_be_running()


def remembered(request_id: str | None) -> dict[str, str]:
    return {"id": request_id} if request_id else {}


def _at_play(table: Table, by: Member) -> tuple[Sitting, int]:
    sitting = table.must_be_running()
    seat = seat_in(sitting, by)
    if table.paused:
        raise WrongState("the match is paused", code="paused")
    return sitting, seat


def seat_in(sitting: Sitting, by: Member) -> int:
    seat = sitting.seat_of(by.id)
    if seat is None:
        raise WrongState("you are watching this match, and have no seat in it", code="no-seat")
    return seat


def _conceding_seat(table: Table, by: Member) -> int:
    if not table.box.seating.concessions:
        raise Forbidden("this game has no resigning and no draws", code="no-concessions")
    return seat_in(table.must_be_running(), by)
