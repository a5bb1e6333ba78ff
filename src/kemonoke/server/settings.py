"""How one server is set up."""

from dataclasses import dataclass, field
from pathlib import Path

from kemonoke.rooms.settings import RoomSettings
from kemonoke.server.limits import Limits

CLIENT = Path(__file__).parent / "static"


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings(RoomSettings):
    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None
    """Where other people's phones reach this server; without it, pages use their own address."""
    keep_days: int | None = None
    """How long a room is kept after its last entry; None for ever."""
    trusted_proxies: tuple[str, ...] = ()
    """The addresses or networks that are believed when they forward a visitor's address."""
    drain_seconds: int = 0
    """How long a server that is told to stop goes on serving, while saying that it is not ready."""
    review_effort: float = 1.0
    """Scales how much a review searches."""
    deck_trial_seconds: float = 8.0
    """Short enough that someone who must wait for another's trial still has an answer in 20."""
