"""How one server is set up."""

from dataclasses import dataclass, field
from pathlib import Path

from kemonoke.rooms.limits import TableLimits

CLIENT = Path(__file__).parent / "static"


@dataclass(frozen=True, slots=True)
class Limits(TableLimits):
    """Each can be set with `serve --limit NAME=N`; docs/hosting.md says what they count."""

    body_bytes: int = 64_000
    record_bytes: int = 2_000_000
    upload_bytes: int = 20_000_000
    uploads_an_hour: int = 5_000
    nesting: int = 100
    rooms: int = 5_000
    sockets: int = 10_000
    member_sockets: int = 16
    requests_a_second: int = 200
    talk_a_minute: int = 60
    new_rooms_an_hour: int = 2_000
    wrong_codes_a_minute: int = 12
    bot_processes: int = 2
    stall_seconds: int = 10
    idle_seconds: int = 600


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None
    """Where other people's phones reach this server; without it, pages use their own address."""
    keep_days: int | None = None
    """How long a room is kept after its last entry; None for ever."""
    limits: Limits = field(default_factory=Limits)
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks whose word for a visitor's address is taken."""
    drain_seconds: int = 0
    """How long a server that is told to stop goes on serving, saying that it is not ready."""
    bot_pace: float = 1.0
    """Scales how long bots wait before they act."""
    deck_trial_seconds: float = 8.0
    """Short enough that someone who must wait for another's still has an answer in 20."""
    away_seconds: float = 30.0
    """Silent for this long, a person may be relieved: as host, by a bot, or on another device."""
    absent_seconds: float = 90.0
    """With no socket and no request for this long, a player goes along with the others."""
