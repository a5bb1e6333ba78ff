"""Room logs in one SQLite file. Appends that arrive together share one commit to disk."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from queue import SimpleQueue

from kemonoke.core.errors import KemonokeError
from kemonoke.core.log import Entry
from kemonoke.store.migrations import check_readable, migrate
from kemonoke.store.store import Conflict, StoreUnavailable

LOCK_SECONDS = 2


@dataclass(frozen=True, slots=True)
class _Append:
    room: str
    seq: int
    entries: Sequence[Entry]
    done: Future[None]


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._database = _open(path)
        # The one thread that touches the connection, so that the event loop never waits for disk.
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: SimpleQueue[_Append] = SimpleQueue()

    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        self._waiting.put(_Append(room, seq, entries, done))
        self._thread.submit(self._commit_waiting)
        await asyncio.wrap_future(done)

    async def read(self, room: str, seq: int = 0) -> list[Entry]:
        return await asyncio.wrap_future(self._thread.submit(self._read, room, seq))

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    def _commit_waiting(self) -> None:
        appends = [self._waiting.get() for _ in range(self._waiting.qsize())]
        if not appends:
            return
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                stored = [self._insert(append) for append in appends]
        except Exception as error:  # noqa: BLE001 (whatever it is, each waiter must hear of it)
            for append in appends:
                append.done.set_exception(StoreUnavailable(f"it could not be saved: {error}"))
            return
        for append, is_stored in zip(appends, stored, strict=True):
            if is_stored:
                append.done.set_result(None)
            else:
                append.done.set_exception(Conflict())

    def _insert(self, append: _Append) -> bool:
        """A log has no gaps, so if its first place is free then all of them are."""
        query = "SELECT 1 FROM log WHERE room = ? AND seq = ?"
        if self._database.execute(query, (append.room, append.seq)).fetchone():
            return False
        now = int(time.time())
        for seq, entry in enumerate(append.entries, append.seq):
            data, card_set = json.dumps(entry.data), self._keep_set(entry.cards)
            self._database.execute(
                "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
                (append.room, seq, entry.kind, entry.at, data, card_set, now),
            )
        return True

    def _keep_set(self, cards: str | None) -> str | None:
        if cards is None:
            return None
        digest = sha256(cards.encode()).hexdigest()
        self._database.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (digest, cards))
        return digest

    def _read(self, room: str, seq: int) -> list[Entry]:
        query = """SELECT kind, at, data, cards FROM log LEFT JOIN card_sets ON card_set = hash
                   WHERE room = ? AND seq >= ? ORDER BY seq"""
        try:
            rows = self._database.execute(query, (room, seq)).fetchall()
        except sqlite3.Error as error:
            raise StoreUnavailable(f"the room could not be read: {error}") from None
        return [Entry(kind, at, json.loads(data), cards) for kind, at, data, cards in rows]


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
        migrate(database)
    except (sqlite3.Error, KemonokeError) as error:
        database.close()
        raise KemonokeError(f"cannot use the database {path}: {error}") from None
    return database
