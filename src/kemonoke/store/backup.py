"""A whole copy of a SQLite database, taken while a server may be writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from kemonoke.core.errors import KemonokeError
from kemonoke.store.migrations import check_readable


def back_up(source: Path, copy: Path) -> int:
    """Returns how many rooms it holds. The copy appears only once it is whole and checked."""
    if copy.exists():
        raise KemonokeError(f"{copy} is already there; choose a new folder")
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            rooms = _copy(source, partial)
            partial.rename(copy)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error, KemonokeError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise KemonokeError(f"cannot copy {source} to {copy}: {why}") from None
    return rooms


def _copy(source: Path, partial: Path) -> int:
    partial.unlink(missing_ok=True)
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as original,
        closing(sqlite3.connect(partial)) as copy,
    ):
        check_readable(original)
        for database in (original, copy):  # Either may be written to, and macOS needs this then.
            database.execute("PRAGMA fullfsync = ON")
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # So the copy is one file, with no WAL.
        [(finding,)] = copy.execute("PRAGMA quick_check(1)")
        if finding != "ok":
            raise KemonokeError("the database is damaged")
        [(rooms,)] = copy.execute("SELECT count(*) FROM log WHERE seq = 0")
    return int(rooms)
