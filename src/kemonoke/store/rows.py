"""Log entries as the rows that every store keeps."""

import json
import time
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Final, NamedTuple

from kemonoke.core.entries import Entry, Start, cards_of, data_json, entry_from
from kemonoke.store.store import Damaged

DAY_SECONDS: Final = 86_400


class Row(NamedTuple):
    room: str
    seq: int
    kind: str
    at: float
    data: str
    card_set: str | None
    """The hash of the set that the entry carries. A store keeps each set once."""
    stored_at: int


class Append(NamedTuple):
    room: str
    seq: int
    rows: list[Row]
    sets: dict[str, str]
    """By hash."""


def append_of(room: str, seq: int, entries: Sequence[Entry]) -> Append:
    append, now = Append(room, seq, [], {}), int(time.time())
    for number, entry in enumerate(entries, seq):
        digest, data = None, data_json(entry)
        if cards := cards_of(entry):
            append.sets[digest := sha256(cards.encode()).hexdigest()] = cards
        stored_at = entry.date if isinstance(entry, Start) else now
        append.rows.append(Row(room, number, entry.kind, entry.at, data, digest, stored_at))
    return append


def entries_in(rows: Sequence[Sequence[Any]], seq: int) -> list[Entry]:
    """Each is a `Row` without its room, and then cards, which one row of each set must have."""
    if rows and rows[-1][0] != seq + len(rows) - 1:
        raise Damaged  # An entry is missing.
    sets = {digest: cards for *_, digest, _, cards in rows if cards}
    try:
        return [
            entry_from(dict(json.loads(data), kind=kind, at=at, cards=sets.get(digest), date=date))
            for _, kind, at, data, digest, date, _ in rows
        ]
    except (TypeError, ValueError, RecursionError):
        raise Damaged from None


def has_expired(written_at: int, keep_days: int | None, keep_entry: str | None) -> bool:
    """`keep_entry` is the data of the room's latest "keep" entry, which may shorten its time."""
    days = min(filter(None, (keep_days, _chosen_days(keep_entry))), default=None)
    return days is not None and time.time() - written_at > days * DAY_SECONDS


def _chosen_days(keep_entry: str | None) -> int | None:
    try:
        days = json.loads(keep_entry or "{}")["days"]
    except (LookupError, TypeError, ValueError):
        return None
    return days if isinstance(days, int) and days > 0 else None
