"""The store in PostgreSQL, for several servers.

The log's primary key decides which of two racing appends wins, and NOTIFY tells the other servers.
"""

import asyncio
import secrets
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, Final, NoReturn

import orjson

from kemonoke.core.entries import Entry
from kemonoke.core.errors import KemonokeError
from kemonoke.store.batches import Batches
from kemonoke.store.postgres.connection import Connection, connected, connection_details
from kemonoke.store.postgres.migrations import migrate
from kemonoke.store.rows import Append, entries_in
from kemonoke.store.sql import ENTRY_COLUMNS, MAX_IN_A_BATCH, READ, SqlStore
from kemonoke.store.store import Sighting, Watcher

CHANNEL: Final = "kemonoke"
MAX_NOTICE_BYTES: Final = 7_900
MAX_WHOLE_ROOMS: Final = 32
QUICK_SECONDS: Final = 4
SLOW_SECONDS: Final = 20

# Only an append's first entry can conflict; whoever stores that one stores the rest. The entry
# before it must exist, and is locked so that the room cannot be removed meanwhile. The rows are
# sorted by room, so that two servers cannot deadlock.
_APPEND: Final = f"""
    WITH given AS (
        SELECT (entry->>0) COLLATE "C" AS room, (entry->>1)::integer AS seq, entry->>2 AS kind,
            (entry->>3)::float AS at, entry->>4 AS data, entry->>5 AS card_set,
            (entry->>6)::bigint AS stored_at, (entry->>7)::integer AS first
        FROM jsonb_array_elements(%s::jsonb) AS entry
    ), won AS (
        INSERT INTO log SELECT room, seq, kind, at, data, card_set, stored_at FROM given
        WHERE seq = first AND (seq = 0 OR EXISTS (
            SELECT FROM log WHERE room = given.room AND seq = given.seq - 1 FOR KEY SHARE))
        ON CONFLICT DO NOTHING RETURNING room, seq AS first
    ), rest AS (
        INSERT INTO log SELECT room, seq, kind, at, data, card_set, stored_at
        FROM given JOIN won USING (room, first) WHERE seq > first
    )
    SELECT jsonb_agg(jsonb_build_array(room, first)), pg_notify('{CHANNEL}', %s) FROM won"""
# OFFSET keeps the planner to one index lookup a room, whatever it believes of the log's size.
_READ_FROM: Final = f"""
    SELECT number, found.* FROM jsonb_array_elements(%s::jsonb) WITH ORDINALITY AS ask (of, number),
    LATERAL (
        SELECT {ENTRY_COLUMNS} FROM log
        WHERE room = of->>0 AND seq >= (of->>1)::integer ORDER BY seq OFFSET 0
    ) AS found"""


class PostgresStore(SqlStore):
    is_shared = True

    def __init__(self, url: str) -> None:
        super().__init__()
        if sys.platform == "win32":
            raise KemonokeError("--database: a server on PostgreSQL needs Linux or macOS")
        details = connection_details(url)
        with connected(details) as database:
            try:
                migrate(database)
            except KemonokeError as error:
                raise KemonokeError(f"cannot use the PostgreSQL database: {error}") from None
            info = database.info
            self.name = f"the PostgreSQL database {info.dbname} at {info.host}:{info.port}"
        self._sender = secrets.token_hex(4)
        self._listener = Connection(details, QUICK_SECONDS)
        self._writer = Connection(details, QUICK_SECONDS, self._listener)
        self._tail_reader = Connection(details, QUICK_SECONDS, self._listener)
        self._general = Connection(details, SLOW_SECONDS, self._listener)
        self._tail_reads = Batches(partial(_read_from, self._tail_reader), MAX_IN_A_BATCH)
        self._whole_reads = Batches(partial(_read_from, self._general), MAX_WHOLE_ROOMS)

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        if until:
            return entries_in(await self._select(READ, room, seq, until), seq)
        rows = await (self._tail_reads if seq else self._whole_reads).submit((room, seq))
        if len(rows) > MAX_IN_A_BATCH:
            return await asyncio.to_thread(entries_in, rows, seq)
        return entries_in(rows, seq)

    async def watch(self, watcher: Watcher) -> NoReturn:
        await self._listener.listen(
            CHANNEL, watcher.may_have_changed, partial(self._notify_watcher, watcher)
        )

    async def share(self, sightings: Sequence[Sighting]) -> None:
        notice = _text({"by": self._sender, "sighted": [tuple(each) for each in sightings]})
        if len(notice) > MAX_NOTICE_BYTES and (half := len(sightings) // 2):
            await self.share(sightings[:half])
            await self.share(sightings[half:])
        elif sightings:
            await self._notify(notice)

    async def remove_room(self, room: str) -> bool:
        if was_there := await super().remove_room(room):
            await self._notify(_text({"removed": [room]}))
        return was_there

    def close(self) -> None:
        for connection in (self._listener, self._writer, self._tail_reader, self._general):
            connection.close()

    async def _write(self, batch: list[Append]) -> list[bool]:
        for card_set in {each for append in batch for each in append.sets.items()}:
            keep = "INSERT INTO card_sets VALUES (%s, %s) ON CONFLICT DO NOTHING"
            await self._writer.run(keep, card_set)
        first_by_position = {(append.room, append.seq): append for append in reversed(batch)}
        rows = [
            (*row, key[1])
            for key in sorted(first_by_position)
            for row in first_by_position[key].rows
        ]
        grown = {
            append.room: append.seq + len(append.rows) for append in first_by_position.values()
        }
        written = await self._writer.run(_APPEND, [_text(rows), _text({"grown": grown})])
        [(won, _)] = await written.fetchall()
        stored = {id(first_by_position[room, seq]) for room, seq in won or ()}
        return [id(append) in stored for append in batch]

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await (await self._general.run(query.replace("?", "%s"), values)).fetchall()

    async def _change(self, statement: str, *values: object) -> int:
        return (await self._general.run(statement.replace("?", "%s"), values)).rowcount

    async def _notify(self, notice: str) -> None:
        await self._select("SELECT pg_notify(?, ?)", CHANNEL, notice)

    def _notify_watcher(self, watcher: Watcher, notice: str) -> None:
        """Unknown fields are ignored, since they may come from a newer server."""
        fields = orjson.loads(notice)
        # This includes our own appends, since one may have been stored after we stopped waiting.
        for room, length in fields.get("grown", {}).items():
            watcher.grown(room, length)
        for room in fields.get("removed", ()):
            watcher.removed(room)
        if fields.get("by") != self._sender:
            for sighting in fields.get("sighted", ()):
                watcher.sighted(Sighting(*sighting))


async def _read_from(connection: Connection, asked: list[tuple[str, int]]) -> list[list[Any]]:
    found: list[list[Any]] = [[] for _ in asked]
    for number, *row in await (await connection.run(_READ_FROM, [_text(asked)])).fetchall():
        found[number - 1].append(row)
    return found


def _text(value: object) -> str:
    return orjson.dumps(value).decode()
