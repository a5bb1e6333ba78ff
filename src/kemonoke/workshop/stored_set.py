"""A set as the store holds it: its name, its cards, and its maker's key."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

from kemonoke import catalog
from kemonoke.core.caching import cached_by_size
from kemonoke.core.definition import GameDefinition
from kemonoke.core.serialization import from_json, to_json
from kemonoke.rooms.credentials import key_of

T = TypeVar("T")


@dataclass(frozen=True)
class StoredSet(Generic[T]):
    name: str
    cards: T
    key: str | None
    """The hash of its maker's token. A built-in set has none."""

    @property
    def game(self) -> GameDefinition:
        return catalog.definition_for(self.cards)

    def is_made_with(self, token: str | None) -> bool:
        return token is not None and key_of(token) == self.key


def _stored_type() -> Any:
    """A stored set does not name its game. It is told by its fields."""
    set_types = reduce(or_, (each.set_type for each in catalog.set_formats()))
    return StoredSet[set_types]  # type: ignore[valid-type]


def serialized(stored: StoredSet[Any]) -> bytes:
    return to_json(stored, _stored_type()).encode()


@cached_by_size(50, lambda _, data: 5 * len(data))
def parsed(data: bytes) -> StoredSet[Any]:
    stored: StoredSet[Any] = from_json(_stored_type(), data)
    return stored
