"""The rooms of one server: opened by code, and brought back from the store when asked for."""

import asyncio
import logging
import secrets
import time
import unicodedata
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError
from kemonoke.core.log import Entry
from kemonoke.server.attendant import Attendant
from kemonoke.server.room import Room
from kemonoke.server.settings import Settings
from kemonoke.store.store import Conflict, Store
from kemonoke.table import lobby
from kemonoke.table.refusals import Unknown
from kemonoke.table.table import Box, Table

log = logging.getLogger("kemonoke")

# No vowels, so no words; and nothing that is easily read as something else.
CODE_LETTERS = "CDFGHJKMNPQRTVWXY34679"
CODE_LENGTH = 6


def new_token() -> tuple[str, str]:
    """A token for a member to keep, and the key by which the room will know it."""
    token = secrets.token_urlsafe(24)
    return token, key_of(token)


def key_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Rooms:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings = settings
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._attendants: list[asyncio.Task[None]] = []

    async def create(self, game: str, options: Mapping[str, Any], name: str, key: str) -> Room:
        entries = lobby.open_room(_empty_table(game), options, name, key)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            try:
                await self._store.append(code, 0, entries)
            except Conflict:
                continue
            return self._seat(code, entries)

    async def find(self, typed: str) -> Room:
        code = unicodedata.normalize("NFKC", typed).strip().upper()
        if code in self._rooms:
            return self._rooms[code]
        could_be = len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS)
        if not could_be or not (entries := await self._store.read(code)):
            raise Unknown("there is no room with that code", code="no-room")
        return self._seat(code, entries)

    async def close(self) -> None:
        for attendant in self._attendants:
            attendant.cancel()
        await asyncio.gather(*self._attendants, return_exceptions=True)

    def _seat(self, code: str, entries: list[Entry]) -> Room:
        # Another request may have brought the room back while this one was reading.
        if code not in self._rooms:
            table = _replayed(code, entries)
            room = self._rooms[code] = Room(code, table, self._store, self.settings)
            self._attendants.append(asyncio.create_task(Attendant(room, self.settings).run()))
        return self._rooms[code]


def _empty_table(game: str) -> Table:
    box = Box(catalog.listing(game).seating, partial(catalog.setup, game), catalog.open_game)
    return Table(game, box, time.monotonic, secrets.SystemRandom())


def _replayed(code: str, entries: list[Entry]) -> Table:
    try:
        table = _empty_table(entries[0].data["game"])
        for entry in entries:
            table.absorb(entry)
    except (KemonokeError, LookupError, TypeError, ValueError) as error:
        # The error's own words could name a hidden card.
        log.error("room %s does not replay (%s)", code, type(error).__name__)
        raise Unknown("this room's log is damaged; open a new room", code="no-room") from None
    return table
