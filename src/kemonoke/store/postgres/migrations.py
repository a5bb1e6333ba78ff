"""The PostgreSQL schema. A released migration is never edited; a change is a new one at the end."""

from typing import Any, Final

import psycopg

from kemonoke.core.errors import KemonokeError
from kemonoke.store.migrations import APPLICATION_ID, check_version

MIGRATIONS: Final = (
    """
    CREATE TABLE migrations (version integer PRIMARY KEY, made_at timestamptz DEFAULT now());
    CREATE TABLE card_sets (hash text COLLATE "C" PRIMARY KEY, cards text NOT NULL);
    CREATE TABLE log (
        room text COLLATE "C" NOT NULL,
        seq integer NOT NULL,
        kind text NOT NULL,
        at double precision NOT NULL,
        data text NOT NULL,
        card_set text COLLATE "C" REFERENCES card_sets,
        stored_at bigint NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE INDEX keeping ON log (room, seq) WHERE kind = 'keep';
    CREATE INDEX using_set ON log (card_set) WHERE card_set IS NOT NULL;
    CREATE TABLE shelf (
        kind text COLLATE "C" NOT NULL,
        name text COLLATE "C" NOT NULL,
        version integer NOT NULL,
        stored_at bigint NOT NULL,
        data bytea NOT NULL,
        PRIMARY KEY (kind, name)
    )""",
    "",  # New kinds of entry and item, which an older kemonoke would take for damage.
)


def migrate(database: psycopg.Connection[Any]) -> None:
    """If servers start together, one migrates while the others wait for its lock."""
    encoding = database.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise KemonokeError(f"its encoding is {encoding}; make one with: createdb -E UTF8")
    with database.transaction():
        database.execute("SET LOCAL lock_timeout = 0")
        database.execute("SELECT pg_advisory_xact_lock(%s)", [APPLICATION_ID])
        [(has_schema,)] = database.execute(
            "SELECT count(*) FROM pg_namespace WHERE nspname = 'kemonoke'"
        )
        if not has_schema:
            database.execute("CREATE SCHEMA kemonoke")
        version = _version(database)
        check_version(version, len(MIGRATIONS))
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            database.execute(migration)
            database.execute("INSERT INTO migrations VALUES (%s)", [number])


def _version(database: psycopg.Connection[Any]) -> int:
    query = "SELECT tablename FROM pg_tables WHERE schemaname = 'kemonoke'"
    tables = {name for (name,) in database.execute(query)}
    if not tables:
        return 0
    if not tables >= {"migrations", "log"}:
        raise KemonokeError("its schema kemonoke is another program's")
    [(version,)] = database.execute("SELECT max(version) FROM migrations")
    return int(version)
