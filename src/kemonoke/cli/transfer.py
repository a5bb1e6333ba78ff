"""`kemonoke transfer`: move a server's data from SQLite up to PostgreSQL."""

import json
from pathlib import Path
from typing import Annotated

import typer

from kemonoke.cli.data import Data, file_in, must_be_there, store_location
from kemonoke.core.errors import KemonokeError


def transfer(
    data: Data = None,
    database: Annotated[
        str | None, typer.Option(help="An empty PostgreSQL database. Or set KEMONOKE_DATABASE.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a summary as JSON.")] = False,
) -> None:
    """Copy a data folder into PostgreSQL, and check every row. Stop the folder's server first."""
    source, target = file_in(data), store_location(None, database)
    if isinstance(target, Path):
        raise KemonokeError("say where to copy it, with --database postgresql://…")
    must_be_there(source)
    from kemonoke.store.postgres.transfer import transfer
    from kemonoke.store.sqlite import sole_use

    with sole_use(source):
        copied = transfer(source, target)._asdict()
    if as_json:
        print(json.dumps(copied))
    else:
        counts = ", ".join(f"{kind} {count:,}" for kind, count in copied.items())
        print(f"Copied and checked: {counts}. {source} is as it was.")
        print("To use the copy, give kemonoke serve the same --database.")
