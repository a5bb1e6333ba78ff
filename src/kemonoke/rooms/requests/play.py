"""Requests during a match: steps, take-backs, resigning, draws, and the host's controls."""

from kemonoke.core import entries
from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.core.game import CHANCE, draw_outcome
from kemonoke.core.match import DryRun, Match
from kemonoke.rooms.hosted_match import HostedMatch
from kemonoke.rooms.membership import Member
from kemonoke.rooms.state import RoomState


def act(room: RoomState, by: Member, action: str, request_id: str | None = None) -> list[Entry]:
    if (by.id, request_id) in room.request_ids:
        return []
    match, seat = match_and_seat(room, by)
    return dry_run(room, match, (seat, match.game.parse_action(action)), request_id=request_id)


def dry_run(
    room: RoomState, match: Match, *steps: tuple[int, int], request_id: str | None = None
) -> list[Entry]:
    """Tries (actor, action) steps on a clone, rolls the chance steps that follow, and returns the
    entries for them all. Raises IllegalAction if a step is not legal."""
    state, at, made = match.state.clone(), room.timestamp(), []

    def make(actor: int, action: int, request_id: str | None = None) -> None:
        state.narrate(actor, action)
        made.append(entries.Step(at, actor, match.game.action_text(action), request_id))

    for actor, action in steps:
        make(actor, action, request_id)
    while outcomes := state.chance_outcomes():
        make(CHANCE, draw_outcome(outcomes, room.rng))
    match.dry_run = DryRun(state, made)
    return list(made)


def take_back(room: RoomState, by: Member, steps: int, request_id: str) -> list[Entry]:
    if (by.id, request_id) in room.request_ids:
        return []
    match, seat = match_and_seat(room, by)
    match.check_take_back(seat, steps)
    return [entries.TakeBack(room.timestamp(), seat, steps, request_id)]


def resign(room: RoomState, by: Member) -> list[Entry]:
    return [entries.Resign(room.timestamp(), _conceding_seat(room, by))]


def offer_draw(room: RoomState, by: Member) -> list[Entry]:
    """Offering a draw to someone who has offered one is agreeing to it."""
    seat = _conceding_seat(room, by)
    offered_by = room.must_be_running().draw_offer
    if offered_by is None:
        return [entries.OfferDraw(room.timestamp(), seat)]
    return [] if offered_by == seat else [entries.Draw(room.timestamp())]


def accept_draw(room: RoomState, by: Member) -> list[Entry]:
    """Unlike `offer_draw`, it never becomes an offer if the other's has just been withdrawn."""
    if room.must_be_running().draw_offer in (None, _conceding_seat(room, by)):
        raise WrongState("no draw is on offer to you", code="no-offer")
    return [entries.Draw(room.timestamp())]


def refuse_draw(room: RoomState, by: Member) -> list[Entry]:
    """Declines an offer, or withdraws one's own."""
    _conceding_seat(room, by)
    return [] if room.must_be_running().draw_offer is None else [entries.NoDraw(room.timestamp())]


def pause(room: RoomState, by: Member) -> list[Entry]:
    _must_be_host_of_a_match(room, by)
    return [] if room.time.is_paused else [entries.Pause(room.timestamp())]


def resume(room: RoomState, by: Member) -> list[Entry]:
    _must_be_host_of_a_match(room, by)
    return [entries.Resume(room.timestamp())] if room.time.is_paused else []


def add_time(room: RoomState, by: Member, seconds: int) -> list[Entry]:
    if _must_be_host_of_a_match(room, by).countdown.soonest is None:
        raise WrongState("no timer is running", code="no-timer")
    return [entries.AddTime(room.timestamp(), seconds)]


def stop(room: RoomState, by: Member) -> list[Entry]:
    _must_be_host_of_a_match(room, by)
    return [entries.Stop(room.timestamp())]


def match_and_seat(room: RoomState, by: Member) -> tuple[HostedMatch, int]:
    """Raises WrongState unless the member plays in a match that is running and not paused."""
    match = room.must_be_running()
    seat = match.must_be_seated(by)
    if room.time.is_paused:
        raise WrongState("the match is paused", code="paused")
    return match, seat


def _must_be_host_of_a_match(room: RoomState, by: Member) -> HostedMatch:
    room.must_be_host(by)
    return room.must_be_running()


def _conceding_seat(room: RoomState, by: Member) -> int:
    if not room.game.seating.concessions:
        raise Forbidden("this game has no resigning and no draws", code="no-concessions")
    return room.must_be_running().must_be_seated(by)
