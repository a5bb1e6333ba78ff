"""The batches that an unfinished run has played, kept where a kill cannot lose them."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from kemonoke.core.errors import KemonokeError
from kemonoke.lab.batch import Batch
from kemonoke.lab.trial import Tally

APPLICATION_ID: Final = int.from_bytes(b"kLab")
ABANDONED_SECONDS: Final = 30 * 24 * 3600

SCHEMA: Final = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS batches (key TEXT PRIMARY KEY, tally TEXT NOT NULL, played REAL);
CREATE TEMP TABLE asked (key TEXT PRIMARY KEY);
"""


class Checkpoint:
    """A batch's key covers all that it depends on, so different runs can share a file."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def find(self, batch: Batch) -> Tally | None:
        key = batch.key()
        self._database.execute("INSERT OR IGNORE INTO asked VALUES (?)", [key])
        row = self._database.execute("SELECT tally FROM batches WHERE key = ?", [key]).fetchone()
        if row is None:
            return None
        counts = json.loads(row[0])
        return Tally({name if isinstance(name, str) else tuple(name): n for name, n in counts})

    def keep(self, batch: Batch, tally: Tally) -> None:
        row = (batch.key(), json.dumps(list(tally.items())), time.time())
        self._database.execute("INSERT OR REPLACE INTO batches VALUES (?, ?, ?)", row)

    def forget(self) -> None:
        """Deletes this run's batches, and any that were abandoned long ago."""
        self._database.execute(
            "DELETE FROM batches WHERE key IN asked OR played < ?",
            [time.time() - ABANDONED_SECONDS],
        )


@contextmanager
def checkpoint_at(path: Path | None) -> Iterator[Checkpoint]:
    """A run that finishes deletes its batches. With no path, the checkpoint is temporary."""
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KemonokeError(f"{path}: cannot keep a checkpoint there: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(path or "", timeout=30, isolation_level=None)) as database:
            if _is_foreign(database):
                raise KemonokeError(f"{path}: this is another database, not a checkpoint")
            database.executescript(SCHEMA)
            yield (checkpoint := Checkpoint(database))
            checkpoint.forget()
    except sqlite3.Error as error:
        raise KemonokeError(f"{path}: cannot keep a checkpoint there: {error}") from None


def _is_foreign(database: sqlite3.Connection) -> bool:
    has_tables = database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    return has_tables and database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID
