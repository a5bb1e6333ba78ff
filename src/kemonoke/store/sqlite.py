"""The store in one SQLite file, for one server."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, Final, NoReturn, TypeVar

from kemonoke.core.entries import Entry
from kemonoke.core.errors import KemonokeError
from kemonoke.store.migrations import check_readable, migrate
from kemonoke.store.rows import Append, Row, entries_in
from kemonoke.store.sql import NOT_READ, NOT_SAVED, READ, THE_END, SqlStore
from kemonoke.store.store import Damaged, Sighting, StoreUnavailable, Watcher

T = TypeVar("T")

LOCK_SECONDS: Final = 2
POLL_SECONDS: Final = 1
# Every room waits during a checkpoint. Under load, SQLite's own 1,000 pages
# would make that once a second.
CHECKPOINT_PAGES: Final = 10_000
COLUMNS: Final = 7

_NO_GAPS: Final = """
    CREATE TEMP TRIGGER no_gaps BEFORE INSERT ON log
    WHEN new.seq > 0 AND NOT EXISTS (SELECT 1 FROM log WHERE room = new.room AND seq = new.seq - 1)
    BEGIN SELECT raise(ABORT, 'the room has been removed'); END"""


class SqliteStore(SqlStore):
    is_shared = False
    _keep_index_hint = "INDEXED BY keeping"

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.name = str(path)
        self._database = _open(path)
        self._most_rows = self._database.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // COLUMNS
        # The one thread that touches the connection, so that the event loop never waits for disk.
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        return await self._in_thread(NOT_READ, self._read, room, seq, until or THE_END)

    async def watch(self, watcher: Watcher) -> NoReturn:
        """SQLite can only report that another process has written, such as `kemonoke remove`."""
        known = None
        while True:
            if known != (known := await self._select("PRAGMA data_version")):
                watcher.may_have_changed()
            await asyncio.sleep(POLL_SECONDS)

    async def share(self, sightings: Sequence[Sighting]) -> None:
        """Does nothing, since there is no other server."""

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _write(self, batch: list[Append]) -> list[bool]:
        return await self._in_thread(NOT_SAVED, self._write_now, batch)

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await self._in_thread(
            NOT_READ, lambda: self._database.execute(query, values).fetchall()
        )

    async def _change(self, statement: str, *values: object) -> int:
        return await self._in_thread(
            NOT_SAVED, lambda: self._database.execute(statement, values).rowcount
        )

    async def _in_thread(self, on_error: str, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            raise StoreUnavailable(f"{on_error}: {error}") from None

    def _write_now(self, batch: list[Append]) -> list[bool]:
        """Uses one statement if it can, since this thread must wait for the GIL after each."""
        for card_set in {each for append in batch for each in append.sets.items()}:
            self._database.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", card_set)
        rows = [row for append in batch for row in append.rows]
        if len(rows) <= self._most_rows and self._insert(rows):
            return [True] * len(batch)
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            return [self._insert(append.rows) for append in batch]

    def _insert(self, rows: list[Row]) -> bool:
        blanks = ",".join(["(?,?,?,?,?,?,?)"] * len(rows))
        try:
            self._database.execute(f"INSERT INTO log VALUES {blanks}", list(chain(*rows)))
        except sqlite3.IntegrityError:
            return False
        return True

    def _read(self, room: str, seq: int, until: int) -> list[Entry]:
        try:
            return entries_in(self._database.execute(READ, (room, seq, until)).fetchall(), seq)
        except sqlite3.DatabaseError as error:
            is_temporary = (
                getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) != sqlite3.SQLITE_CORRUPT
            )
            raise error if is_temporary else Damaged() from None


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keeps other servers off the file. It is SQLite's own lock, on an empty file beside the
    database, because that holds on every system and ends with the process however that ends."""
    lock = Path(f"{path.resolve()}-lock")
    _make_writable(lock)
    with closing(sqlite3.connect(lock, timeout=LOCK_SECONDS, isolation_level=None)) as held:
        try:
            held.execute("PRAGMA journal_mode = OFF")
            held.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise KemonokeError(f"cannot lock {lock}: {error}") from None
            raise KemonokeError(
                f"another kemonoke server is using {path}; stop it, or choose another folder "
                "with --data. Servers can share only a PostgreSQL database"
            ) from None
        yield


def _make_writable(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite's own error for a folder that it cannot write does not say why.
        path.open("ab").close()
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise KemonokeError(
            f"cannot write to the data folder {path.parent}: {why}; choose another with --data"
        ) from None


def _open(path: Path) -> sqlite3.Connection:
    _make_writable(path)
    database = sqlite3.connect(
        path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        check_readable(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
        database.execute("PRAGMA fullfsync = ON")
        database.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        migrate(database)
        database.execute(_NO_GAPS)
    except (sqlite3.Error, KemonokeError) as error:
        database.close()
        raise KemonokeError(f"cannot use the database {path}: {error}") from None
    return database
