"""Requests about who is in the room."""

from collections.abc import Collection

from kemonoke.core import entries
from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, KemonokeError, WrongState
from kemonoke.rooms.membership import Member
from kemonoke.rooms.names import checked_name, distinct
from kemonoke.rooms.state import RoomState


def join(room: RoomState, name: str, key: str, watching: bool = False) -> list[Entry]:
    _must_be_unlocked(room)
    if len(room.membership.members) >= room.limits.members:
        raise WrongState(f"a room holds at most {room.limits.members} people", code="room-full")
    name = _distinct_name(room, checked_name(name, room.limits.name_characters))
    return [entries.Join(room.timestamp(), name=name, key=key, watching=watching)]


def add_bot(room: RoomState, by: Member, bot: str) -> list[Entry]:
    room.must_be_host(by)
    room.must_be_between_matches()
    _must_have_a_free_seat(room)
    return [entries.Join(room.timestamp(), name=_distinct_name(room, "Bot"), bot=bot)]


def remove(room: RoomState, by: Member, member: int, bot: str) -> list[Entry]:
    """`bot` plays out the match of a player who leaves in the middle of it."""
    leaver, match = _self_or_by_host(room, by, member), room.running()
    leaving = entries.Leave(room.timestamp(), member=member)
    if match and match.seat_of(member) is not None and not room.membership.bot_for(leaver):
        return [entries.Cover(room.timestamp(), member=member, bot=bot), leaving]
    return [leaving]


def watch(room: RoomState, by: Member, member: int, watching: bool) -> list[Entry]:
    """Sit the next matches out, or take a free seat."""
    person = _person(_self_or_by_host(room, by, member))
    if not watching and person in room.membership.players():
        return []
    if not watching:
        _must_have_a_free_seat(room)
    return [entries.Watch(room.timestamp(), member=member, watching=watching)]


def lock(room: RoomState, by: Member, locked: bool) -> list[Entry]:
    room.must_be_host(by)
    return (
        [] if locked == room.membership.locked else [entries.Lock(room.timestamp(), locked=locked)]
    )


def make_host(room: RoomState, by: Member, member: int, away: Collection[int]) -> list[Entry]:
    """The host hands over, or anyone takes over from a host who is away."""
    _person(room.membership.member(member))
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
    person = _person(_self_or_by_host(room, by, member))
    if bot and person != by and member not in away:
        raise WrongState("that player is still here", code="still-here")
    unchanged = room.membership.covers.get(member) == bot
    return [] if unchanged else [entries.Cover(room.timestamp(), member=member, bot=bot)]


def claim(room: RoomState, member: int, key: str) -> list[Entry]:
    """A browser with no token asks for a member's seat. It works in a locked room too."""
    _person(room.membership.member(member))
    return [entries.Claim(room.timestamp(), member=member, key=key)]


def answer_claim(
    room: RoomState, by: Member, number: int, granted: bool, away: Collection[int]
) -> list[Entry]:
    """A seat shows its owner's secrets, so while they are here only they can grant a claim."""
    owner = room.membership.claim(number)[1].member
    if by.id != owner and owner != room.membership.host:
        room.must_be_host(by)
    if by.id != owner and granted and owner not in away:
        raise WrongState(
            "that player is still here, and must allow it themselves", code="still-here"
        )
    return [(entries.Grant if granted else entries.Deny)(room.timestamp(), number)]


def _self_or_by_host(room: RoomState, by: Member, member: int) -> Member:
    if member != by.id:
        room.must_be_host(by)
    return room.membership.member(member)


def _person(member: Member) -> Member:
    if member.bot:
        raise KemonokeError("that member is a bot", code="a-bot")
    return member


def _must_be_unlocked(room: RoomState) -> None:
    if room.membership.locked:
        raise Forbidden("the host has locked this room", code="locked")


def _must_have_a_free_seat(room: RoomState) -> None:
    if len(room.membership.players()) >= room.game.seating.seats[-1]:
        raise WrongState("every seat is taken", code="seats-full")


def _distinct_name(room: RoomState, name: str) -> str:
    return distinct(name, (member.name for member in room.membership.members.values()))
