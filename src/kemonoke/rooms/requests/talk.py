"""Chat and quick statements."""

from kemonoke.core.entries import Chat, Entry, Say
from kemonoke.core.errors import KemonokeError
from kemonoke.rooms.membership import Member
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.typed_text import cleaned, fits


def chat(room: RoomState, by: Member, typed: str, request_id: str) -> list[Entry]:
    if (by.id, request_id) in room.request_ids:
        return []
    text, most = cleaned(typed), room.limits.chat_characters
    if not text or not fits(text, most):
        raise KemonokeError(f"a message has 1 to {most} characters", code="bad-message")
    if room.match:
        room.match.check_talk_is_open()
    return [Chat(room.timestamp(), by.id, text, request_id)]


def say(room: RoomState, by: Member, statement: str, request_id: str | None = None) -> list[Entry]:
    if (by.id, request_id) in room.request_ids:
        return []
    match = room.must_be_running()
    seat, statement = match.must_be_seated(by), match.checked_statement(statement)
    return [Say(room.timestamp(), seat, statement, request_id)]
