"""One line of a room's append-only log."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Entry(NamedTuple):
    kind: str
    at: float
    """Play time in seconds: it stands still in pauses and while the server is down."""
    data: Mapping[str, Any]
    cards: str | None = None
    """A match's set as JSON. It rides beside `data` so that a store can keep each set once."""
