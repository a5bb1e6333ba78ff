"""What a game adds to the command line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class GameCommands:
    top_level: tuple[Callable[..., None], ...] = ()
    """Typer commands, each named after its function."""
    balance: Callable[..., None] | None = None
    """The Typer command behind `kemonoke balance GAME`."""
    referee: Callable[[str], dict[str, Any]] | None = None
    """Answers one JSON request of `kemonoke referee`."""
