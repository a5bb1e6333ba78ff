"""Requests that move a seat to another device, and take it back.

A seat shows its owner's secrets. So while they are here only they can let a device in, and one that
was let in without them works only until they are back.
"""

from collections.abc import Collection

from kemonoke.core import entries
from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.rooms.requests.members import person_in
from kemonoke.rooms.state import RoomState


def claim(room: RoomState, member: int, key: str) -> list[Entry]:
    """A browser with no token asks for a member's seat. It works in a locked room too."""
    if key in room.membership.devices.used_keys:
        return []
    person_in(room, member)
    return [entries.Claim(room.timestamp(), member=member, key=key)]


def withdraw(room: RoomState, key: str) -> list[Entry]:
    """If the claim was granted a moment before, the device is signed out."""
    devices = room.membership.devices
    if key in devices.claims:
        return [entries.Deny(room.timestamp(), devices.claims[key].number)]
    device = devices.signed_in.get(key)
    return sign_out(room, key, device.number) if device else []


def answer(
    room: RoomState, key: str, number: int, granted: bool, away: Collection[int]
) -> list[Entry]:
    """`key` is that of the device which answers."""
    membership, at = room.membership, room.timestamp()
    device, (_, asked) = membership.devices.with_key(key), membership.devices.claim(number)
    by, is_their_seat = membership.member_with(key), device.member == asked.member
    if not is_their_seat and asked.member != membership.host:
        room.must_be_host(by)
    if not granted:
        return [entries.Deny(at, number)]
    if is_their_seat and not device.provisional:
        return [entries.Grant(at, number)]
    if asked.suspended or not (is_their_seat or asked.member in away):
        raise WrongState(
            "that player is still here, and must allow it themselves", code="still-here"
        )
    let_in_by = device.let_in_by if is_their_seat else by.id
    return [entries.Grant(at, number, provisional=True, by=let_in_by)]


def grant_if_alone(room: RoomState, key: str, away: Collection[int]) -> list[Entry]:
    """Lets the room's only person back in once they are away, since nobody else could."""
    asked = room.membership.devices.claims.get(key)
    if asked is None or asked.suspended or asked.member not in away:
        return []
    is_alone = len(room.membership.people()) == 1
    return [entries.Grant(room.timestamp(), asked.number, provisional=True)] if is_alone else []


def suspend_others(room: RoomState, key: str) -> list[Entry]:
    """For whenever a device is used. If it is its member's own, they are back."""
    devices = room.membership.devices
    used = devices.with_key(key)
    if used.provisional or not any(d.provisional for d in devices.of(used.member).values()):
        return []
    return [entries.Suspend(room.timestamp(), used.member)]


def sign_out(room: RoomState, key: str, number: int) -> list[Entry]:
    """Signs out one of the same member's devices. It never leaves a seat without its owner's."""
    devices = room.membership.devices
    by = devices.with_key(key)
    own = devices.of(by.member).values()
    target = next((device for device in own if device.number == number), None)
    if target is None:
        return []
    if by.provisional and not target.provisional:
        raise Forbidden("only the seat's owner can sign that browser out", code="not-yours")
    if not any(device != target and not device.provisional for device in own):
        raise WrongState("this is your only browser; leave the room instead", code="last-device")
    return [entries.SignOut(room.timestamp(), by.member, number)]
