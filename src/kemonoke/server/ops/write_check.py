"""Notices when the store can be reached but not written to, as on a full disk."""

import asyncio
import secrets
from typing import Final

from kemonoke.server.ops.logs import log
from kemonoke.store.store import Store, StoreUnavailable

CHECK_SECONDS: Final = 0.5
# More than a step needs, so that the last few free bytes do not pass for a cure.
TRIAL_BYTES: Final = 64_000
# It is stored as a picture, since one that a crash leaves behind is deleted as unused.
TRIAL_NAME: Final = "write-check"


class WriteCheck:
    """After a failed write it makes writes of its own until one works, because a load balancer
    sends no more requests to a server that is not ready."""

    def __init__(self, store: Store) -> None:
        self.can_write = True
        self._store = store

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if cause := self._store.write_failure:
                await self._check(cause)

    async def _check(self, cause: str) -> None:
        try:
            await self._store.add("picture", TRIAL_NAME, secrets.token_bytes(TRIAL_BYTES))
            await self._store.remove("picture", TRIAL_NAME)
        except StoreUnavailable:
            if self.can_write:
                log.error("the database cannot be written to", extra={"cause": cause})
            self.can_write = False
            return
        if self.can_write:
            log.warning("a write to the database failed", extra={"cause": cause})
        else:
            log.warning("the database can be written to again")
        self.can_write, self._store.write_failure = True, None
