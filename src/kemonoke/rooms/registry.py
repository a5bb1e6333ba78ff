"""The rooms of one server: opened by code, put away when idle, and brought back on demand."""

import asyncio
import secrets
import time
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, Final

from kemonoke import catalog
from kemonoke.core.entries import Entry
from kemonoke.core.errors import RateLimited
from kemonoke.rooms.bot_seats import BotSeats
from kemonoke.rooms.randomness import Dice
from kemonoke.rooms.requests import lobby, play
from kemonoke.rooms.room import Room
from kemonoke.rooms.scheduler import Attendant
from kemonoke.rooms.state import Table
from kemonoke.server.ops.faults import log_fault
from kemonoke.server.settings import Settings
from kemonoke.server.workers.pool import Thinkers
from kemonoke.store.store import Conflict, Damaged, Store, StoreUnavailable

# No vowels, so no words; and nothing that is easily read as something else.
CODE_LETTERS: Final = "CDFGHJKMNPQRTVWXY34679"
CODE_LENGTH: Final = 6
# When the server is full, a room that nobody has used for this long makes way.
MAKES_WAY_SECONDS: Final = 60


def new_token() -> tuple[str, str]:
    """A token for a member to keep, and the key by which the room will know it."""
    token = secrets.token_urlsafe(24)
    return token, key_of(token)


def key_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Rooms:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings = settings
        self.thinkers = Thinkers(settings.limits.bot_processes)
        self.scholar = Thinkers(1)
        """For finished games and deck trials, which take longer and must not keep a bot waiting."""
        self._store = store
        self._dice = Dice()
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Future[Room | None]] = {}

    async def create(self, game: str, options: Mapping[str, Any], name: str, key: str) -> Room:
        self._make_way()
        entries = lobby.open_room(self._empty_table(game), options, name, key)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            with suppress(Conflict):
                await self._store.append(code, 0, entries)
                return self._seat(code, self._replayed(code, entries))

    def in_memory(self, typed: str) -> Room | None:
        room = self._rooms.get(as_code(typed))
        return room if room and room.is_open else None

    def held(self) -> list[Room]:
        return [room for room in self._rooms.values() if room.is_open]

    async def find(self, typed: str) -> Room | None:
        code = as_code(typed)
        if room := self.in_memory(code):
            await room.refresh()
            if room.is_open:
                return room
        if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
            return None
        # A whole table comes back at once after a restart, and shares one reading.
        if code not in self._loading:
            self._loading[code] = asyncio.ensure_future(self._load(code))
        return await asyncio.shield(self._loading[code])

    def put_away(self, idle_seconds: float) -> None:
        for code, room in list(self._rooms.items()):
            if not room.is_open or room.presence.deserted_for() > idle_seconds:
                del self._rooms[code]
                room.close()

    async def prune(self) -> None:
        def in_use(code: str) -> bool:
            return code in self._rooms or code in self._loading

        await self._store.prune(self.settings.keep_days, in_use)

    async def close(self) -> None:
        async def close(room: Room) -> None:
            with suppress(StoreUnavailable):
                await room.commit(partial(play.keep_time, after=0))
            room.close()

        await asyncio.gather(*map(close, self._rooms.values()))
        await asyncio.gather(self.thinkers.close(), self.scholar.close())

    async def _load(self, code: str) -> Room | None:
        try:
            if not (entries := await self._store.read(code)):
                return None
            self._make_way()
            replay = partial(self._replayed, code, entries)
            room = self._seat(
                code, replay() if _is_quick(entries) else await asyncio.to_thread(replay)
            )
            await room.refresh()  # What was stored meanwhile was told to nobody here.
            return room
        finally:
            del self._loading[code]

    def _make_way(self) -> None:
        if len(self._rooms) >= self.settings.limits.rooms:
            self.put_away(MAKES_WAY_SECONDS)
        if len(self._rooms) >= self.settings.limits.rooms:
            raise RateLimited("rooms are in use on this server", MAKES_WAY_SECONDS)

    def _seat(self, code: str, table: Table) -> Room:
        room = self._rooms[code] = Room(code, table, self._store, self.settings)
        room.on_change = Attendant(room, BotSeats(room, self.settings, self.thinkers)).review
        room.on_change()
        return room

    def _empty_table(self, game: str) -> Table:
        return Table(game, catalog.GameBox(game), time.monotonic, self._dice, self.settings.limits)

    def _replayed(self, code: str, entries: list[Entry]) -> Table:
        try:
            table = self._empty_table(entries[0].data["game"])
            for entry in entries:
                table.absorb(entry)
        except Exception as error:  # noqa: BLE001 (stored data could fail in any way)
            log_fault("a room does not replay", error, room=code)
            raise Damaged from None
        return table


def _is_quick(entries: list[Entry]) -> bool:
    """A long evening or a large set is replayed in a thread, so that other rooms need not wait. A
    thread costs more than most logs do, and a thousand may come at once from a lost server."""
    return len(entries) <= 300 and all(len(entry.cards or "") <= 100_000 for entry in entries)


def as_code(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).upper().replace("-", " ").split())
