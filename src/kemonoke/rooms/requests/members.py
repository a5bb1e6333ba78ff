"""Requests about who is in the room. Each returns the entries to store, and changes nothing."""

from collections.abc import Collection

from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, KemonokeError, WrongState
from kemonoke.rooms.membership import Member
from kemonoke.rooms.names import checked_name, distinct
from kemonoke.rooms.state import Table


def join(table: Table, name: str, key: str, watching: bool = False) -> list[Entry]:
    _must_be_unlocked(table)
    if len(table.company.members) >= table.limits.members:
        raise WrongState(f"a room holds at most {table.limits.members} people", code="room-full")
    name = _own_name(table, checked_name(name, table.limits.name_characters))
    return [table.entry("join", name=name, key=key, watching=watching)]


def add_bot(table: Table, by: Member, bot: str) -> list[Entry]:
    table.must_be_host(by)
    table.must_be_between_matches()
    _must_have_a_free_seat(table)
    return [table.entry("join", name=_own_name(table, "Bot"), bot=bot)]


def remove(table: Table, by: Member, member: int, bot: str) -> list[Entry]:
    """`bot` plays out the match of a player who leaves in the middle of it."""
    leaver, sitting = _self_or_by_host(table, by, member), table.running()
    leaving = table.entry("leave", member=member)
    if sitting and sitting.seat_of(member) is not None and not table.company.bot_for(leaver):
        return [table.entry("cover", member=member, bot=bot), leaving]
    return [leaving]


def watch(table: Table, by: Member, member: int, watching: bool) -> list[Entry]:
    """Sit the next matches out, or take a free seat."""
    person = _person(_self_or_by_host(table, by, member))
    if not watching and person in table.company.players():
        return []
    if not watching:
        _must_have_a_free_seat(table)
    return [table.entry("watch", member=member, watching=watching)]


def lock(table: Table, by: Member, locked: bool) -> list[Entry]:
    table.must_be_host(by)
    return [] if locked == table.company.locked else [table.entry("lock", locked=locked)]


def make_host(table: Table, by: Member, member: int, away: Collection[int]) -> list[Entry]:
    """The host hands over, or anyone takes over from a host who is away."""
    _person(table.company.member(member))
    if member != by.id or table.company.host not in away:
        table.must_be_host(by)
    return [] if member == table.company.host else [table.entry("host", member=member)]


def cover(
    table: Table, by: Member, member: int, bot: str | None, away: Collection[int]
) -> list[Entry]:
    """Let a bot play for a person, or with None give them their seat back."""
    person = _person(_self_or_by_host(table, by, member))
    if bot and person != by and member not in away:
        raise WrongState("that player is still here", code="still-here")
    unchanged = table.company.covers.get(member) == bot
    return [] if unchanged else [table.entry("cover", member=member, bot=bot)]


def claim(table: Table, member: int, key: str) -> list[Entry]:
    """A browser with no token asks for a member's seat. A lock does not shut members out."""
    _person(table.company.member(member))
    return [table.entry("claim", member=member, key=key)]


def answer_claim(
    table: Table, by: Member, number: int, granted: bool, away: Collection[int]
) -> list[Entry]:
    """A seat shows its secrets, so only its owner can give it away while they are here."""
    owner = table.company.claim(number)[1].member
    if by.id != owner and owner != table.company.host:
        table.must_be_host(by)
    if by.id != owner and granted and owner not in away:
        raise WrongState(
            "that player is still here, and must allow it themselves", code="still-here"
        )
    return [table.entry("grant" if granted else "deny", claim=number)]


def _self_or_by_host(table: Table, by: Member, member: int) -> Member:
    if member != by.id:
        table.must_be_host(by)
    return table.company.member(member)


def _person(member: Member) -> Member:
    if member.bot:
        raise KemonokeError("that member is a bot", code="a-bot")
    return member


def _must_be_unlocked(table: Table) -> None:
    if table.company.locked:
        raise Forbidden("the host has locked this room", code="locked")


def _must_have_a_free_seat(table: Table) -> None:
    if len(table.company.players()) >= table.box.seating.seats[-1]:
        raise WrongState("every seat is taken", code="seats-full")


def _own_name(table: Table, name: str) -> str:
    return distinct(name, (member.name for member in table.company.members.values()))
