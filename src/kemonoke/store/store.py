"""What the server needs of a database."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, NoReturn, Protocol

from kemonoke.core.entries import Entry
from kemonoke.core.errors import KemonokeError

Kind = Literal["set", "deck", "picture", "history", "deleted"]
"""A set's history, and a set that its maker has deleted, are stored under the set's own name."""


class Item(NamedTuple):
    """A stored set, deck or picture. Its version rises by one at each change."""

    data: bytes
    version: int


class Sighting(NamedTuple):
    """Which members of a room one server has lately heard from, and which hold a socket there."""

    room: str
    seen: Sequence[int]
    connected: Sequence[int]


class Watcher(Protocol):
    """The store calls these when other processes change it."""

    def grown(self, room: str, length: int) -> None: ...

    def removed(self, room: str) -> None: ...

    def sighted(self, sighting: Sighting) -> None: ...

    def may_have_changed(self) -> None:
        """Any room may have changed without a notice. It is also called when watching begins."""


class Conflict(Exception):
    """Someone else wrote there first; catch up and decide again."""


class StoreUnavailable(KemonokeError):
    """The same request may work later. Nothing was stored, unless a database was cut off between
    its commit and its answer; an action's id makes sending it again safe even then."""

    code = "not-stored"


class Damaged(KemonokeError):
    """A room's log cannot be read. It is left in the store as it is, for someone to mend."""

    code = "damaged"

    def __init__(self) -> None:
        super().__init__("this room's stored log is damaged; open a new room")


class LogStore(Protocol):
    """All that rooms need of a store."""

    is_shared: bool
    """Whether other servers may be writing to it."""

    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        """Stores all or none, the first at `seq`, and returns once they would survive a crash.

        Raises Conflict unless the room has exactly `seq` entries.
        """

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        """The entries from `seq` on; none for a room that does not exist."""


class Store(LogStore, Protocol):
    name: str
    """Where it is, in words that hold no password."""

    write_failure: str | None
    """Why a write last failed. It stays until its reader clears it."""

    async def watch(self, watcher: Watcher) -> NoReturn:
        """Raises StoreUnavailable when it loses the database, and should then be called again."""

    async def share(self, sightings: Sequence[Sighting]) -> None:
        """Tells the other servers' watchers. Nothing is stored."""

    async def remove_room(self, room: str) -> bool:
        """Whether there was one."""

    async def prune(self, keep_days: int | None, in_use: Callable[[str], bool]) -> None:
        """Delete rooms unused for `keep_days`, or for fewer if their latest "keep" entry says."""

    async def fetch(self, kind: Kind, name: str) -> Item | None: ...

    async def add(self, kind: Kind, name: str, data: bytes) -> None:
        """Stores the item, unless there is one of that name."""

    async def change(self, kind: Kind, name: str, data: bytes, version: int) -> None:
        """Raises Conflict unless the item is there at that version."""

    async def remove(self, kind: Kind, name: str) -> None: ...

    async def prune_items(self, kind: Kind, days: int) -> None:
        """Delete those of this kind that have not been written for so many days."""

    async def prune_pictures(self, named_in: Callable[[str], Iterable[str]]) -> None:
        """Delete those that no set, history or room has named for a week."""

    def close(self) -> None: ...
