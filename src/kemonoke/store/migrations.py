"""The SQLite schema. A released migration is never edited; a change is a new one at the end."""

import sqlite3
from typing import Final

from kemonoke.core.errors import KemonokeError

APPLICATION_ID: Final = int.from_bytes(b"kmnk")

MIGRATIONS: Final = (
    (
        "CREATE TABLE card_sets (hash TEXT PRIMARY KEY, cards TEXT NOT NULL)",
        """CREATE TABLE log (
            room TEXT NOT NULL,
            seq INTEGER NOT NULL,
            kind TEXT NOT NULL,
            at REAL NOT NULL,
            data TEXT NOT NULL,
            card_set TEXT REFERENCES card_sets (hash),
            stored_at INTEGER NOT NULL,
            PRIMARY KEY (room, seq)
        ) WITHOUT ROWID""",
    ),
    ("CREATE INDEX keeping ON log (room, seq) WHERE kind = 'keep'",),
    (
        """CREATE TABLE shelf (
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            version INTEGER NOT NULL,
            stored_at INTEGER NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (kind, name)
        )""",
        "CREATE INDEX using_set ON log (card_set) WHERE card_set IS NOT NULL",
    ),
    (),  # New kinds of entry and item, which an older kemonoke would take for damage.
)


def check_readable(database: sqlite3.Connection) -> int:
    """Its version. Reads only, so that a database that is refused stays untouched."""
    [(version,)] = database.execute("PRAGMA user_version")
    [(application,)] = database.execute("PRAGMA application_id")
    [(tables,)] = database.execute("SELECT count(*) FROM sqlite_master")
    if tables and application != APPLICATION_ID:
        raise KemonokeError("it is another program's database")
    check_version(version, len(MIGRATIONS))
    return int(version)


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise KemonokeError(
            f"it has version {version} and this kemonoke reads up to {newest}; upgrade kemonoke"
        )


def migrate(database: sqlite3.Connection) -> None:
    """It always writes, which also proves that the database can be written."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[check_readable(database) :]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
