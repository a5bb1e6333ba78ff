"""Chat and quick statements. Each request returns the entries to store."""

from kemonoke.core.entries import Entry
from kemonoke.core.errors import KemonokeError
from kemonoke.rooms.membership import Member
from kemonoke.rooms.names import has_control_characters
from kemonoke.rooms.requests.play import remembered, seat_in
from kemonoke.rooms.state import Table


def chat(table: Table, by: Member, typed: str, request_id: str) -> list[Entry]:
    if (by.id, request_id) in table.request_ids:
        return []
    text, most = " ".join(typed.split()), table.limits.chat_characters
    if not 1 <= len(text) <= most or has_control_characters(text):
        raise KemonokeError(
            f"a message has 1 to {most} characters, and no control characters",
            code="bad-message",
        )
    if table.sitting:
        table.sitting.match.check_talk_is_open()
    return [table.entry("chat", member=by.id, text=text, id=request_id)]


def say(table: Table, by: Member, statement: str, request_id: str | None = None) -> list[Entry]:
    if (by.id, request_id) in table.request_ids:
        return []
    sitting = table.must_be_running()
    seat, statement = seat_in(sitting, by), sitting.match.checked_statement(statement)
    return [table.entry("say", seat=seat, statement=statement, **remembered(request_id))]
