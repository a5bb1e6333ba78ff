"""The flags that say where rooms are kept."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from kemonoke.core.errors import KemonokeError

SQLITE = "sqlite:///"
FILE_NAME = "kemonoke.db"

Data = Annotated[Path | None, typer.Option(help="The folder that keeps the rooms.")]
Database = Annotated[str | None, typer.Option(help="sqlite:///FILE, in place of --data.")]


def database_path(data: Path | None, database: str | None) -> Path:
    if database is None:
        return (data or platformdirs.user_data_path("kemonoke", appauthor=False)) / FILE_NAME
    if not database.startswith(SQLITE):
        # The URL is not repeated: it may hold a password.
        raise KemonokeError(f"--database: this version keeps rooms in SQLite; use {SQLITE}FILE")
    return Path(database.removeprefix(SQLITE))
