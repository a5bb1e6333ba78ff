"""`kemonoke remove`: delete a room, a set or a shared deck, even while servers run."""

import asyncio
import re
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import parse_qs

import typer

from kemonoke.cli.data import Data, Database, must_be_there, open_store, store_location
from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import quoted

if TYPE_CHECKING:
    from kemonoke.store.store import Kind, Store

Removable = Literal["room", "set", "deck"]


def remove(
    kind: Annotated[Removable, typer.Argument(help="What to delete.")],
    name: Annotated[str, typer.Argument(help="Its code or id, or a link to it.")],
    pictures: Annotated[
        bool, typer.Option("--pictures", help="A set's pictures too, wherever else they are used.")
    ] = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Delete a room with its records, an uploaded set or a shared deck. There is no undoing it."""
    if pictures and kind != "set":
        raise KemonokeError("--pictures goes only with a set")
    must_be_there(place := store_location(data, database))
    with closing(open_store(place)) as store:
        print(asyncio.run(_remove(store, kind, _name_in(name, kind), pictures=pictures)))


def _name_in(typed: str, kind: Removable) -> str:
    from kemonoke.rooms.credentials import as_code

    query = parse_qs(typed.partition("?")[2].partition("#")[0])
    code = as_code(query[kind][0] if kind in query else typed)
    if not re.fullmatch("[0-9A-Z]+", code):
        raise KemonokeError(f"give a {kind}'s code or id, or a link with ?{kind}= in it")
    return code.lower() if kind == "set" else code


async def _remove(store: "Store", kind: Removable, name: str, *, pictures: bool) -> str:
    from kemonoke.formats.pictures import STORED_NAME

    if kind == "room":
        if await store.remove_room(name):
            return f"Removed room {name} and its records."
    else:
        kinds: tuple[Kind, ...] = ("set", "deleted", "history") if kind == "set" else (kind,)
        if items := [item for each in kinds if (item := await store.fetch(each, name))]:
            text = b"".join(item.data for item in items).decode(errors="replace")
            named = set(STORED_NAME.findall(text)) if pictures else set()
            for picture in named:
                await store.remove("picture", picture)
            for each in kinds:
                await store.remove(each, name)
            return f"Removed {kind} {name}." + (f" Pictures removed: {len(named)}." * pictures)
    raise KemonokeError(f"there is no {kind} {quoted(name)} in {store.name}")
