"""How one server is set up."""

from dataclasses import dataclass
from pathlib import Path

CLIENT = Path(__file__).parent / "static"


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None
    """Where other people's phones reach this server; without it, pages use their own address."""
    bot_pace: float = 1.0
    """Scales how long bots wait before they act."""
    away_seconds: float = 30.0
    """Silent for this long, a person may be relieved: as host, by a bot, or on another device."""
    absent_seconds: float = 90.0
    """With no socket and no request for this long, a player goes along with the others."""
    most_bytes: int = 64_000
    """Of a request's body or a socket's message."""
    most_record_bytes: int = 2_000_000
    """Of a record that is sent to be replayed."""
