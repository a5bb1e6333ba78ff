"""Copies everything in a SQLite database into PostgreSQL, and checks it by reading it back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any, Final, NamedTuple

import psycopg

from kemonoke.core.errors import KemonokeError
from kemonoke.store.migrations import check_readable
from kemonoke.store.postgres.connection import connected, connection_details
from kemonoke.store.postgres.migrations import migrate
from kemonoke.store.sql import THE_END

Target = psycopg.Connection[Any]


class _Table(NamedTuple):
    name: str
    key: str
    types: tuple[type | tuple[type, ...], ...]
    row_name: str

    @property
    def in_order(self) -> str:
        return f"SELECT * FROM {self.name} ORDER BY {self.key}"


TABLES: Final = (
    _Table("card_sets", "hash", (str, str), "the set with the hash {0}"),
    _Table("log", "room, seq", (str, int, str, float, str, (str, type(None)), int), "room {0}"),
    _Table("shelf", "kind, name", (str, str, int, int, bytes), "{0} {1}"),
)
_UNFIT: Final = f"""
    SELECT room FROM log
    WHERE seq > {THE_END} OR card_set NOT NULL AND card_set NOT IN (SELECT hash FROM card_sets)"""
_COUNTS: Final = """
    SELECT (SELECT count(*) FROM log WHERE seq = 0), (SELECT count(*) FROM log),
        count(*) FILTER (WHERE kind = 'set'), count(*) FILTER (WHERE kind = 'deck'),
        count(*) FILTER (WHERE kind = 'picture')
    FROM shelf"""


class Copied(NamedTuple):
    rooms: int
    entries: int
    sets: int
    decks: int
    pictures: int


def transfer(source: Path, url: str) -> Copied:
    """In one transaction, which commits only if every row reads back the same. The source is not
    changed. If the copy is there already, it is only checked."""
    details = connection_details(url)
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as original,
            connected(details) as target,
            target.transaction(),
        ):
            check_readable(original)
            original.text_factory = _text_or_bytes
            original.execute("BEGIN")
            if found := original.execute(_UNFIT).fetchone():
                raise _damaged(f"room {found[0]}")
            migrate(target)
            target.execute("LOCK TABLE card_sets, log, shelf IN EXCLUSIVE MODE")
            was_empty = not any(_holds_any(target, table) for table in TABLES)
            for table in TABLES:
                if was_empty:
                    _copy(original, target, table)
                if not _is_same(original, target, table):
                    raise KemonokeError(
                        f"its {table.name} did not read back the same"
                        if was_empty
                        else "the PostgreSQL database holds other data; make an empty one"
                    )
            target.execute("ANALYZE card_sets, log, shelf")
            [counts] = target.execute(_COUNTS)
    except (sqlite3.Error, KemonokeError) as error:
        raise KemonokeError(f"nothing was copied from {source}: {error}") from None
    return Copied(*counts)


def _holds_any(target: Target, table: _Table) -> bool:
    return bool(target.execute(f"SELECT 1 FROM {table.name} LIMIT 1").fetchall())


def _copy(original: sqlite3.Connection, target: Target, table: _Table) -> None:
    with target.cursor().copy(f"COPY {table.name} FROM STDIN") as copy:
        for row in _rows(original, table):
            if not all(map(isinstance, row, table.types)):
                raise _damaged(table.row_name.format(*row))
            copy.write_row(row)


def _damaged(what: str) -> KemonokeError:
    return KemonokeError(f"{what} is damaged; mend it, or see kemonoke remove --help")


def _is_same(original: sqlite3.Connection, target: Target, table: _Table) -> bool:
    with target.cursor("checking", binary=True) as copied:
        pairs = zip_longest(_rows(original, table), copied.execute(table.in_order))
        return all(ours == theirs for ours, theirs in pairs)


def _rows(original: sqlite3.Connection, table: _Table) -> Iterator[tuple[Any, ...]]:
    """An older database lacks the later tables."""
    if original.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table.name]).fetchall():
        yield from original.execute(table.in_order)


def _text_or_bytes(stored: bytes) -> str | bytes:
    """What PostgreSQL cannot hold as text stays bytes, and so counts as damage."""
    try:
        return stored if b"\0" in stored else stored.decode()
    except UnicodeDecodeError:
        return stored
