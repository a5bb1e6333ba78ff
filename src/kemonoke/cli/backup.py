"""`kemonoke backup`: copy a server's data, even while it runs."""

import json
from pathlib import Path
from typing import Annotated

import typer

from kemonoke.cli.data import FILE_NAME, Data, Database, must_be_there, store_location
from kemonoke.core.errors import KemonokeError
from kemonoke.store.backup import back_up


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")],
    data: Data = None,
    database: Database = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a summary as JSON.")] = False,
) -> None:
    """Copy the rooms, even while a server is using them."""
    must_be_there(source := store_location(data, database))
    if not isinstance(source, Path):
        raise KemonokeError("backup copies a SQLite database; for PostgreSQL use pg_dump")
    rooms = back_up(source, folder / FILE_NAME)
    if as_json:
        print(json.dumps({"file": str(folder / FILE_NAME), "rooms": rooms}))
    else:
        print(f"Rooms copied: {rooms}. To use the copy: kemonoke serve --data {folder}")
