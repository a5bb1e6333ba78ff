"""Makes any request safe to send twice."""

from collections.abc import Callable

from kemonoke.core.entries import Entry, Receipt
from kemonoke.rooms.membership import Member
from kemonoke.rooms.state import RoomState


def once(
    room: RoomState, by: Member, request_id: str | None, request: Callable[[], list[Entry]]
) -> list[Entry]:
    """The request's entries with a receipt for its id, or none if that id has a receipt."""
    if request_id is None:
        return request()
    if (by.id, request_id) in room.request_ids:
        return []
    new = request()
    return [*new, Receipt(new[-1].at, by.id, request_id)] if new else []
