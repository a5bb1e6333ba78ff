"""What the server needs of a database."""

from collections.abc import Callable, Sequence
from typing import Protocol

from kemonoke.core.errors import KemonokeError
from kemonoke.core.log import Entry


class Conflict(Exception):
    """The log already has an entry at that place; catch up and decide again."""


class StoreUnavailable(KemonokeError):
    """Nothing was stored, and the same request may work later."""

    code = "not-stored"


class Damaged(KemonokeError):
    """It stays in the store as it is, for someone to mend."""

    code = "damaged"

    def __init__(self) -> None:
        super().__init__("this room's stored log is damaged; open a new room")


class Store(Protocol):
    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        """All or none, the first at `seq`. It returns only once they would survive a crash."""

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        """The entries from `seq` on; none for a room that does not exist."""

    async def prune(self, keep_days: int | None, in_use: Callable[[str], bool]) -> None:
        """Delete rooms unused for `keep_days`, or for fewer if their latest "keep" entry says."""

    def close(self) -> None: ...
