"""Room logs and the shelf in PostgreSQL. The log's key settles races, and NOTIFY tells of them."""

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
from kemonoke.store.postgres.link import Link, connected, connection_details
from kemonoke.store.postgres.migrations import migrate
from kemonoke.store.sql import MAX_IN_A_BATCH, READ, Append, SqlStore, entries_in
from kemonoke.store.store import Sighting, Watcher

CHANNEL: Final = "kemonoke"
MAX_NOTICE_BYTES: Final = 7_900
MAX_WHOLE_ROOMS: Final = 32
QUICK_SECONDS: Final = 4
SLOW_SECONDS: Final = 20

# Whoever stores an append's first entry has the rest to themselves. The entry before it must be
# there, and is held against removal. Rooms come in order, so that two servers cannot deadlock.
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
_READ_FROM: Final = """
    SELECT number, found.* FROM jsonb_array_elements(%s::jsonb) WITH ORDINALITY AS ask (of, number),
    LATERAL (
        SELECT seq, kind, at, data, (SELECT cards FROM card_sets WHERE hash = card_set) FROM log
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
        self._listener = Link(details, QUICK_SECONDS)
        self._writer = Link(details, QUICK_SECONDS, self._listener)
        self._follower = Link(details, QUICK_SECONDS, self._listener)
        self._errands = Link(details, SLOW_SECONDS, self._listener)
        self._ends = Batches(partial(_read_from, self._follower), MAX_IN_A_BATCH)
        self._wholes = Batches(partial(_read_from, self._errands), MAX_WHOLE_ROOMS)

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        if until:
            return entries_in(await self._select(READ, room, seq, until), seq)
        rows = await (self._ends if seq else self._wholes).ask((room, seq))
        if len(rows) > MAX_IN_A_BATCH:
            return await asyncio.to_thread(entries_in, rows, seq)
        return entries_in(rows, seq)

    async def watch(self, watcher: Watcher) -> NoReturn:
        await self._listener.listen(CHANNEL, watcher.unsure, partial(self._pass_on, watcher))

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
        for link in (self._listener, self._writer, self._follower, self._errands):
            link.close()

    async def _write(self, batch: list[Append]) -> list[bool]:
        for card_set in {each for append in batch for each in append.sets.items()}:
            keep = "INSERT INTO card_sets VALUES (%s, %s) ON CONFLICT DO NOTHING"
            await self._writer.run(keep, card_set)
        contenders = {(append.room, append.seq): append for append in reversed(batch)}
        rows = [(*row, key[1]) for key in sorted(contenders) for row in contenders[key].rows]
        grown = {append.room: append.seq + len(append.rows) for append in contenders.values()}
        written = await self._writer.run(_APPEND, [_text(rows), _text({"grown": grown})])
        [(won, _)] = await written.fetchall()
        stored = {id(contenders[room, seq]) for room, seq in won or ()}
        return [id(append) in stored for append in batch]

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await (await self._errands.run(query.replace("?", "%s"), values)).fetchall()

    async def _change(self, statement: str, *values: object) -> int:
        return (await self._errands.run(statement.replace("?", "%s"), values)).rowcount

    async def _notify(self, notice: str) -> None:
        await self._select("SELECT pg_notify(?, ?)", CHANNEL, notice)

    def _pass_on(self, watcher: Watcher, notice: str) -> None:
        """What it does not know may come from a newer server, and is let pass."""
        news = orjson.loads(notice)
        # Our own appends too, since one may have been stored after we gave up waiting for it.
        for room, length in news.get("grown", {}).items():
            watcher.grown(room, length)
        for room in news.get("removed", ()):
            watcher.removed(room)
        if news.get("by") != self._sender:
            for sighting in news.get("sighted", ()):
                watcher.sighted(Sighting(*sighting))


async def _read_from(link: Link, asked: list[tuple[str, int]]) -> list[list[Any]]:
    found: list[list[Any]] = [[] for _ in asked]
    for number, *row in await (await link.run(_READ_FROM, [_text(asked)])).fetchall():
        found[number - 1].append(row)
    return found


def _text(value: object) -> str:
    return orjson.dumps(value).decode()
