"""What `web/src/device/worker.ts` calls. Values cross between JavaScript and Python only here."""

import asyncio
import gc
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

from kemonoke.device.host import DeviceHost
from kemonoke.device.workers import InlineWorkers
from kemonoke.server.services import Pools
from kemonoke.store.key_value import KeyValueStore
from kemonoke.store.store import StoreUnavailable


class IndexedDatabase:
    """Over `web/src/device/database.ts`."""

    def __init__(self, database: Any) -> None:
        self._database = database
        self._notices: asyncio.Queue[str] = asyncio.Queue()
        database.listen(create_proxy(self._notices.put_nowait))

    async def read(self, first: str, last: str) -> Mapping[str, bytes]:
        found = await _checked(self._database.read(first, last))
        return {key: bytes(value) for key, value in found.to_py()}

    async def keys(self, first: str, last: str) -> Sequence[str]:
        return list(await _checked(self._database.keysBetween(first, last)))

    async def write(
        self, changes: Mapping[str, bytes | None], guard: str, expected: bytes | None
    ) -> bool:
        writing = self._database.write(to_js(list(changes.items())), guard, to_js(expected))
        return bool(await _checked(writing))

    def broadcast(self, notice: str) -> None:
        self._database.broadcast(notice)

    async def next_notice(self) -> str:
        return await self._notices.get()


async def _checked(call: Awaitable[Any]) -> Any:
    try:
        return await call
    except JsException as error:
        codes = {"QuotaExceededError": "storage-full", "VersionError": "storage-newer"}
        code = codes.get(error.name, "storage-refused")
        raise StoreUnavailable(f"the browser's storage failed: {error.name}", code=code) from None


class BrowserHost:
    def __init__(self, database: Any) -> None:
        inline = InlineWorkers()
        pools = Pools(bots=inline, uploads=inline, analyses=inline)
        self._host = DeviceHost(KeyValueStore(IndexedDatabase(database)), pools)
        gc.freeze()
        gc.enable()

    async def request(self, method: str, target: str, headers: Any, body: Any) -> Any:
        answer = await self._host.request(method, target, headers.to_py(), body.to_bytes())
        return to_js(list(answer))

    def open_socket(self, target: str, port: Any) -> None:
        """The port carries its messages as text, and closes it with `undefined`."""
        take = self._host.open_socket(target, port.postMessage)
        port.onmessage = create_proxy(lambda event: take(event.data))
