"""Requests about who is in the room."""

from collections.abc import Collection, Sequence

from kemonoke.core import entries
from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, KemonokeError, WrongState
from kemonoke.rooms.membership import Member
from kemonoke.rooms.names import checked_name, distinct
from kemonoke.rooms.state import RoomState


def join(
    room: RoomState,
    name: str,
    key: str,
    watching: bool = False,
    *,
    tv: bool = False,
    beside: Member | None = None,
) -> list[Entry]:
    """`beside` is the member whose device they will share. A key joins only once."""
    if key in room.membership.devices.used_keys:
        return []
    _must_be_unlocked(room)
    _must_have_space(room)
    name = _distinct_name(room, checked_name(name, room.limits.name_characters))
    sharer = beside.id if beside else None
    return [entries.Join(room.timestamp(), name, key, watching or tv, tv=tv, beside=sharer)]


def add_bot(room: RoomState, by: Member, bot: str, may_wait: bool = False) -> list[Entry]:
    """With `may_wait` it joins the queue, even if every seat is taken."""
    room.must_be_host_between_matches(by)
    if not may_wait:
        _must_have_a_free_seat(room)
    _must_have_space(room)
    free = [name for name in room.game.bots.names if _distinct_name(room, name) == name]
    name = room.rng.choice(free) if free else _distinct_name(room, "Bot")
    return [entries.Join(room.timestamp(), name=name, bot=bot)]


def choose_portrait(room: RoomState, by: Member, portrait: str) -> list[Entry]:
    if room.membership.portraits.get(by.id) == portrait:
        return []
    return [entries.ChoosePortrait(room.timestamp(), by.id, portrait)]


def remove(room: RoomState, by: Member, member: int, bot: str) -> list[Entry]:
    """`bot` plays out the match of a player who leaves it. In a tournament they lose it."""
    leaver, table = _self_or_by_host(room, by, member), room.table_playing(member)
    at, new = room.timestamp(), list[Entry]()
    if table and room.shown_tournament():
        seat = table.must_be_running().must_be_seated(leaver)
        new.append(entries.Resign(table.timestamp(), seat, table=table.number))
    elif table and not room.membership.bot_for(leaver):
        new.append(entries.Cover(at, member, bot))
    new.append(entries.Leave(at, member))
    if leaver != by:
        # A device that they let into another's seat may be their own.
        let_in = (d for d in room.membership.devices.signed_in.values() if d.let_in_by == member)
        new += [entries.SignOut(at, device.member, device.number) for device in let_in]
    return new


def watch(
    room: RoomState, by: Member, member: int, watching: bool, may_wait: bool = False
) -> list[Entry]:
    """Sit the next matches out, or take a free seat; or with `may_wait`, join the queue."""
    person = person_in(room, _self_or_by_host(room, by, member).id)
    if not watching and person in room.membership.players():
        return []
    if not watching and not may_wait:
        _must_have_a_free_seat(room)
    return [entries.Watch(room.timestamp(), member=member, watching=watching)]


def choose_players(room: RoomState, by: Member, chosen: Sequence[int]) -> list[Entry]:
    """The rest wait in the queue."""
    room.must_be_host_between_matches(by)
    chosen = list(dict.fromkeys(room.membership.member(member).id for member in chosen))
    if not room.membership.tvs.isdisjoint(chosen):
        raise KemonokeError("that member is a TV", code="a-tv")
    if len(chosen) > (seats := room.game.seating.seats[-1]):
        raise WrongState(f"there are only {seats} seats", code="seats-full")
    return [entries.ChoosePlayers(room.timestamp(), chosen)]


def let_winner_stay(room: RoomState, by: Member, stays: bool) -> list[Entry]:
    """After each match, those who did not win go to the back of the queue."""
    room.must_be_host(by)
    is_new = stays != room.membership.winner_stays
    return [entries.WinnerStays(room.timestamp(), stays)] if is_new else []


def lock(room: RoomState, by: Member, locked: bool) -> list[Entry]:
    room.must_be_host(by)
    return (
        [] if locked == room.membership.locked else [entries.Lock(room.timestamp(), locked=locked)]
    )


def make_host(room: RoomState, by: Member, member: int, away: Collection[int]) -> list[Entry]:
    """The host hands over, or anyone takes over from a host who is away."""
    person_in(room, member)
    if member != by.id or room.membership.host not in away:
        room.must_be_host(by)
    return (
        []
        if member == room.membership.host
        else [entries.MakeHost(room.timestamp(), member=member)]
    )


def cover(
    room: RoomState, by: Member, member: int, bot: str | None, away: Collection[int]
) -> list[Entry]:
    """Let a bot play for a person, or with None give them their seat back."""
    person = person_in(room, _self_or_by_host(room, by, member).id)
    if bot and person != by and member not in away:
        raise WrongState("that player is still here", code="still-here")
    is_renewed = member in room.membership.ending_covers
    unchanged = room.membership.covers.get(member) == bot and not is_renewed
    return [] if unchanged else [entries.Cover(room.timestamp(), member=member, bot=bot)]


def person_in(room: RoomState, member: int) -> Member:
    found = room.membership.member(member)
    if found.bot:
        raise KemonokeError("that member is a bot", code="a-bot")
    if member in room.membership.tvs:
        raise KemonokeError("that member is a TV", code="a-tv")
    return found


def _self_or_by_host(room: RoomState, by: Member, member: int) -> Member:
    if member != by.id:
        room.must_be_host(by)
    return room.membership.member(member)


def _must_have_space(room: RoomState) -> None:
    if len(room.membership.members) >= room.limits.members:
        raise WrongState(f"a room holds at most {room.limits.members} members", code="room-full")


def _must_be_unlocked(room: RoomState) -> None:
    if room.membership.locked:
        raise Forbidden("the host has locked this room", code="locked")


def _must_have_a_free_seat(room: RoomState) -> None:
    if len(room.membership.players()) >= room.game.seating.seats[-1]:
        raise WrongState("every seat is taken", code="seats-full")


def _distinct_name(room: RoomState, name: str) -> str:
    return distinct(name, (member.name for member in room.membership.members.values()))
