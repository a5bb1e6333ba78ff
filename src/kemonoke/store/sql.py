"""The part of a store whose SQL is the same in SQLite and in PostgreSQL.

Sets, decks and pictures are "items". Their table has the name `shelf`, as it was released.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, Final, TypeVar

from kemonoke.core.entries import Entry
from kemonoke.store.batches import Batches
from kemonoke.store.rows import DAY_SECONDS, Append, append_of, has_expired
from kemonoke.store.store import Conflict, Item, Kind, StoreUnavailable

T = TypeVar("T")

MAX_IN_A_BATCH: Final = 400
# A commit costs more CPU than a step does, so on a busy server several steps share each one.
COMMIT_SPACING_SECONDS: Final = 0.008
NOT_SAVED: Final = "it could not be saved"
NOT_READ: Final = "it could not be read"

# Every match names its set, so the cards come only with the first row that does.
ENTRY_COLUMNS: Final = """seq, kind, at, data, card_set, stored_at,
    CASE WHEN row_number() OVER (PARTITION BY card_set ORDER BY seq) = 1
        THEN (SELECT cards FROM card_sets WHERE hash = card_set) END"""
READ: Final = f"SELECT {ENTRY_COLUMNS} FROM log WHERE room = ? AND seq >= ? AND seq < ? ORDER BY 1"
THE_END: Final = 2**31 - 1
# The first room after the one given, with when it was last written to and its host's choice.
_NEXT_ROOM: Final = """
    SELECT code,
        (SELECT stored_at FROM log WHERE room = code ORDER BY seq DESC LIMIT 1),
        (SELECT data FROM log {hint} WHERE room = code AND kind = 'keep' ORDER BY seq DESC LIMIT 1)
    FROM (SELECT room AS code FROM log WHERE room > ? ORDER BY room LIMIT 1) AS next"""
_DROP_UNUSED_SETS: Final = """
    DELETE FROM card_sets WHERE NOT EXISTS (SELECT 1 FROM log WHERE card_set = hash)"""
_NEXT_SETS: Final = (
    "SELECT hash, cards FROM card_sets WHERE hash > ? ORDER BY hash LIMIT 1",
    *(
        f"SELECT name, data FROM shelf WHERE kind = '{kind}' AND name > ? ORDER BY name LIMIT 1"
        for kind in ("set", "history", "deleted")
    ),
)


class SqlStore(ABC):
    _keep_index_hint = ""

    def __init__(self) -> None:
        self.write_failure: str | None = None
        self._appends = Batches[Append, bool](
            lambda batch: self._noted(self._write(batch)), MAX_IN_A_BATCH, COMMIT_SPACING_SECONDS
        )

    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        if not await self._appends.submit(append_of(room, seq, entries)):
            raise Conflict

    async def remove_room(self, room: str) -> bool:
        was_there = False
        # Repeated, since an entry may have been appended while the rest were deleted.
        while await self._change("DELETE FROM log WHERE room = ?", room):
            was_there = True
        return was_there

    async def prune(self, keep_days: int | None, in_use: Callable[[str], bool]) -> None:
        """It goes one room at a time, so that steps can be stored in between."""
        query, room = _NEXT_ROOM.format(hint=self._keep_index_hint), ""
        while found := await self._select(query, room):
            [(room, written_at, choice)] = found
            if has_expired(written_at, keep_days, choice) and not in_use(room):
                await self.remove_room(room)
        await self._change(_DROP_UNUSED_SETS)

    async def fetch(self, kind: Kind, name: str) -> Item | None:
        query = "SELECT data, version FROM shelf WHERE kind = ? AND name = ?"
        found = await self._select(query, kind, name)
        return Item(*found[0]) if found else None

    async def add(self, kind: Kind, name: str, data: bytes) -> None:
        statement = """INSERT INTO shelf VALUES (?, ?, 1, ?, ?)
                       ON CONFLICT (kind, name) DO UPDATE SET stored_at = excluded.stored_at"""
        await self._noted(self._change(statement, kind, name, int(time.time()), data))

    async def change(self, kind: Kind, name: str, data: bytes, version: int) -> None:
        statement = """UPDATE shelf SET data = ?, stored_at = ?, version = version + 1
                       WHERE kind = ? AND name = ? AND version = ?"""
        changing = self._change(statement, data, int(time.time()), kind, name, version)
        if not await self._noted(changing):
            raise Conflict

    async def remove(self, kind: Kind, name: str) -> None:
        await self._noted(self._change("DELETE FROM shelf WHERE kind = ? AND name = ?", kind, name))

    async def prune_items(self, kind: Kind, days: int) -> None:
        statement = "DELETE FROM shelf WHERE kind = ? AND stored_at < ?"
        await self._change(statement, kind, int(time.time()) - days * DAY_SECONDS)

    async def prune_pictures(self, named_in: Callable[[str], Iterable[str]]) -> None:
        """Renews the date of each picture in use, then deletes by date. So a set that is copied
        during the scan cannot lose a picture."""
        now = int(time.time())
        for query in _NEXT_SETS:
            key = ""
            while found := await self._select(query, key):
                [(key, cards)] = found
                text = cards.decode(errors="replace") if isinstance(cards, bytes) else cards
                if names := set(named_in(text)):
                    renew = f"""UPDATE shelf SET stored_at = ? WHERE kind = 'picture'
                                AND stored_at < ? AND name IN ({",".join("?" * len(names))})"""
                    await self._change(renew, now, now - DAY_SECONDS, *names)
        await self.prune_items("picture", 7)

    async def _noted(self, write: Awaitable[T]) -> T:
        """Keeps the cause of a failure, for the host to see."""
        try:
            return await write
        except StoreUnavailable as error:
            self.write_failure = str(error)
            raise

    @abstractmethod
    async def _write(self, batch: list[Append]) -> list[bool]:
        """In one commit. Returns which of them were stored."""

    @abstractmethod
    async def _select(self, query: str, *values: object) -> list[Any]: ...

    @abstractmethod
    async def _change(self, statement: str, *values: object) -> int:
        """Returns how many rows it changed."""
