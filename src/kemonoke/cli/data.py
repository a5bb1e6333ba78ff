"""The flags that say where rooms are kept."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from kemonoke.core.errors import KemonokeError
from kemonoke.core.extras import require

if TYPE_CHECKING:
    from kemonoke.store.store import Store

SQLITE = "sqlite:///"
POSTGRES = ("postgresql://", "postgres://")
FILE_NAME = "kemonoke.db"

# Their variables are read here and not by typer, so that either flag overrides both variables.
Data = Annotated[
    Path | None, typer.Option(help="The folder that keeps the rooms. Or set KEMONOKE_DATA.")
]
Database = Annotated[
    str | None,
    typer.Option(help="postgresql://… or sqlite:///FILE, for --data. Or set KEMONOKE_DATABASE."),
]


def store_location(data: Path | None, database: str | None) -> Path | str:
    """A SQLite file, or a PostgreSQL URL."""
    if data is None and database is None:
        database = os.environ.get("KEMONOKE_DATABASE") or None
    if database is None:
        return file_in(data)
    if database.startswith(SQLITE):
        return Path(database.removeprefix(SQLITE))
    if not database.startswith(POSTGRES):
        # The URL is not repeated: it may hold a password.
        raise KemonokeError(
            f"--database: rooms are kept in SQLite or PostgreSQL; use {SQLITE}FILE or "
            f"{POSTGRES[0]}USER:PASSWORD@HOST:PORT/NAME"
        )
    require("psycopg", "postgres", "PostgreSQL")
    return database


def file_in(data: Path | None) -> Path:
    usual = platformdirs.user_data_path("kemonoke", appauthor=False)
    return Path(data or os.environ.get("KEMONOKE_DATA") or usual) / FILE_NAME


def must_be_there(place: Path | str) -> None:
    if isinstance(place, Path) and not place.is_file():
        raise KemonokeError(f"there is no database at {place}; name its folder with --data")


def open_store(place: Path | str) -> "Store":
    if isinstance(place, Path):
        from kemonoke.store.sqlite import SqliteStore

        return SqliteStore(place)
    from kemonoke.store.postgres.store import PostgresStore

    return PostgresStore(place)
