"""How much one table takes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableLimits:
    name_characters: int = 24
    chat_characters: int = 200
    members: int = 50
    entries: int = 100_000
    """In a room's log. Past it the match in hand goes on, and nothing else is added."""
