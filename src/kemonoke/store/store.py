"""What the server needs of a database."""

from collections.abc import Sequence
from typing import Protocol

from kemonoke.core.errors import KemonokeError
from kemonoke.core.log import Entry


class Conflict(Exception):
    """The log already has an entry at that place; catch up and decide again."""


class StoreUnavailable(KemonokeError):
    """Nothing was stored, and the same request may work later."""

    code = "not-stored"


class Store(Protocol):
    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        """All or none, the first at `seq`. It returns only once they would survive a crash."""

    async def read(self, room: str, seq: int = 0) -> list[Entry]:
        """The entries from `seq` on; none for a room that does not exist."""

    def close(self) -> None: ...
