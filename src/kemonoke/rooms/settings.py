"""The limits and timings of rooms."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class RoomLimits:
    name_characters: int = 24
    chat_characters: int = 200
    members: int = 50
    member_sockets: int = 16
    entries: int = 100_000
    """In a room's log. Past it the running match may go on, but nothing else is added."""
    rooms: int = 5_000
    """In memory at once."""
    stall_seconds: int = 10
    """How long a bot or a connection may keep others waiting."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomSettings:
    limits: RoomLimits = field(default_factory=RoomLimits)
    bot_pace: float = 1.0
    """Scales how long bots wait before they act."""
    bot_time: float = 1.0
    """Scales how long they may think."""
    away_seconds: float = 30.0
    """Once a person has been silent for this long, others may take over as host, give their seat
    to a bot, or let them in on another device."""
    absent_seconds: float = 90.0
    """Once a player has had no socket or request for this long, nobody waits for their consent."""
