"""Room logs and the shelf in one SQLite file. Appends that arrive together share one commit."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

import orjson

from kemonoke.core.errors import KemonokeError
from kemonoke.core.log import Entry
from kemonoke.store.migrations import check_readable, migrate
from kemonoke.store.store import Conflict, Damaged, Item, Kind, StoreUnavailable

T = TypeVar("T")

LOCK_SECONDS: Final = 2
# Every room waits while the write-ahead log is folded in. Under load, SQLite's own 1,000 pages
# would make that once a second.
CHECKPOINT_PAGES: Final = 10_000
COLUMNS: Final = 7
DAY_SECONDS: Final = 86_400

# The first room after the one given, with when it was last written to and its host's choice.
_NEXT_ROOM: Final = """
    SELECT code,
        (SELECT stored_at FROM log WHERE room = code ORDER BY seq DESC LIMIT 1),
        (SELECT data FROM log INDEXED BY keeping WHERE room = code AND kind = 'keep'
         ORDER BY seq DESC LIMIT 1)
    FROM (SELECT room AS code FROM log WHERE room > ? ORDER BY room LIMIT 1)"""
_DROP_UNUSED_SETS: Final = """
    DELETE FROM card_sets WHERE NOT EXISTS (SELECT 1 FROM log WHERE card_set = hash)"""
_NEXT_SETS: Final = (
    "SELECT hash, cards FROM card_sets WHERE hash > ? ORDER BY hash LIMIT 1",
    "SELECT name, CAST(data AS TEXT) FROM shelf WHERE kind = 'set' AND name > ? ORDER BY 1 LIMIT 1",
)
_RENEW_PICTURES: Final = """
    UPDATE shelf SET stored_at = ?
    WHERE kind = 'picture' AND stored_at < ? AND name IN (SELECT value FROM json_each(?))"""


class _Append(NamedTuple):
    values: list[object]
    sets: list[str]
    done: asyncio.Future[None]


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._database = _open(path)
        self._most_values = self._database.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        # The one thread that touches the connection, so that the event loop never waits for disk.
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        append, now = _Append([], [], asyncio.get_running_loop().create_future()), int(time.time())
        for number, entry in enumerate(entries, seq):
            digest = entry.cards and _digest(entry.cards)
            data = orjson.dumps(entry.data).decode()
            append.values.extend((room, number, entry.kind, entry.at, data, digest, now))
            if entry.cards:
                append.sets.append(entry.cards)
        self._waiting.append(append)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await append.done

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        return await self._aside("the room could not be read", self._read, room, seq, until)

    async def prune(self, keep_days: int | None, in_use: Callable[[str], bool]) -> None:
        """A room at a time, so that moves are stored in between."""
        failing, room = "old rooms could not be deleted", ""
        while found := await self._aside(failing, self._query, _NEXT_ROOM, room):
            [(room, written_at, choice)] = found
            days = min(filter(None, (keep_days, _chosen_days(choice))), default=None)
            if days and time.time() - written_at > days * DAY_SECONDS and not in_use(room):
                await self._aside(failing, self._query, "DELETE FROM log WHERE room = ?", room)
        await self._aside(failing, self._query, _DROP_UNUSED_SETS)

    async def fetch(self, kind: Kind, name: str) -> Item | None:
        query = "SELECT data, version FROM shelf WHERE kind = ? AND name = ?"
        found = await self._aside("it could not be read", self._query, query, kind, name)
        return Item(*found[0]) if found else None

    async def keep(self, kind: Kind, name: str, data: bytes) -> None:
        statement = """INSERT INTO shelf VALUES (?, ?, 1, ?, ?)
                       ON CONFLICT (kind, name) DO UPDATE SET stored_at = excluded.stored_at"""
        await self._save(statement, kind, name, int(time.time()), data)

    async def change(self, kind: Kind, name: str, data: bytes, version: int) -> None:
        statement = """UPDATE shelf SET data = ?, stored_at = ?, version = version + 1
                       WHERE kind = ? AND name = ? AND version = ?"""
        if not await self._save(statement, data, int(time.time()), kind, name, version):
            raise Conflict

    async def remove(self, kind: Kind, name: str) -> None:
        await self._save("DELETE FROM shelf WHERE kind = ? AND name = ?", kind, name)

    async def prune_pictures(self, named_in: Callable[[str], Iterable[str]]) -> None:
        """A named picture has its date renewed, so a set copied meanwhile cannot lose one."""
        now = int(time.time())
        for query in _NEXT_SETS:
            key = ""
            while found := await self._aside("sets could not be read", self._query, query, key):
                [(key, cards)] = found
                names = json.dumps(list(named_in(cards)))
                await self._save(_RENEW_PICTURES, now, now - DAY_SECONDS, names)
        statement = "DELETE FROM shelf WHERE kind = 'picture' AND stored_at < ?"
        await self._save(statement, now - 7 * DAY_SECONDS)

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _aside(self, failing: str, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            raise StoreUnavailable(f"{failing}: {error}") from None

    async def _save(self, statement: str, *values: object) -> int:
        """Returns how many rows it changed."""
        return await self._aside(
            "it could not be saved", lambda: self._database.execute(statement, values).rowcount
        )

    async def _write_waiting(self) -> None:
        while batch := self._next_batch():
            try:
                stored = await self._aside("it could not be saved", self._write, batch)
                errors: list[Exception | None] = [None if ok else Conflict() for ok in stored]
            except Exception as error:  # noqa: BLE001 (whatever it is, each waiter must hear of it)
                errors = [StoreUnavailable(str(error)) for _ in batch]
            for append, outcome in zip(batch, errors, strict=True):
                if not append.done.cancelled():
                    append.done.set_exception(outcome) if outcome else append.done.set_result(None)

    def _next_batch(self) -> list[_Append]:
        count = values = 0
        for append in self._waiting:
            values += len(append.values)
            if count and values > self._most_values:
                break
            count += 1
        batch, self._waiting = self._waiting[:count], self._waiting[count:]
        return batch

    def _write(self, batch: list[_Append]) -> list[bool]:
        """One statement if it can be, since after each this thread must wait for the GIL."""
        for cards in {cards for append in batch for cards in append.sets}:
            self._query("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", _digest(cards), cards)
        if self._insert([value for append in batch for value in append.values]):
            return [True] * len(batch)
        with self._database:
            self._query("BEGIN IMMEDIATE")
            return [self._insert(append.values) for append in batch]

    def _insert(self, values: list[object]) -> bool:
        rows = ",".join(["(?,?,?,?,?,?,?)"] * (len(values) // COLUMNS))
        try:
            self._database.execute(f"INSERT INTO log VALUES {rows}", values)
        except sqlite3.IntegrityError:
            return False
        return True

    def _query(self, statement: str, *values: object) -> list[Any]:
        return self._database.execute(statement, values).fetchall()

    def _read(self, room: str, seq: int, until: int | None) -> list[Entry]:
        query = """SELECT seq, kind, at, data, cards FROM log LEFT JOIN card_sets ON card_set = hash
                   WHERE room = ? AND seq >= ? AND seq < ? ORDER BY seq"""
        try:
            rows = self._query(query, room, seq, until or 2**62)
            entries = [
                Entry(kind, float(at), json.loads(data), cards) for _, kind, at, data, cards in rows
            ]
        except (TypeError, ValueError, RecursionError):
            raise Damaged from None
        except sqlite3.DatabaseError as error:
            is_passing = (
                getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) != sqlite3.SQLITE_CORRUPT
            )
            raise error if is_passing else Damaged() from None
        if rows and rows[-1][0] != seq + len(rows) - 1:
            raise Damaged  # An entry is missing.
        return entries


@lru_cache(maxsize=32)
def _digest(cards: str) -> str:
    return sha256(cards.encode()).hexdigest()


def _chosen_days(choice: str | None) -> int | None:
    try:
        days = json.loads(choice or "{}")["days"]
    except (LookupError, TypeError, ValueError):
        return None
    return days if isinstance(days, int) and days > 0 else None


def _open(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite's own words for a folder it cannot write do not say why.
        path.open("ab").close()
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise KemonokeError(
            f"cannot write to the data folder {path.parent}: {why}; choose another with --data"
        ) from None
    database = sqlite3.connect(path, LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        check_readable(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        migrate(database)
    except (sqlite3.Error, KemonokeError) as error:
        database.close()
        raise KemonokeError(f"cannot use the database {path}: {error}") from None
    return database
