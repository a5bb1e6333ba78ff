"""The default of every limit and rate. `rate_limiter.py` applies the rates."""

from dataclasses import dataclass

from kemonoke.rooms.settings import RoomLimits


@dataclass(frozen=True, slots=True)
class Limits(RoomLimits):
    """Each can be set with `serve --limit NAME=N`; docs/hosting.md says what they count."""

    requests_a_second: int = 200
    talk_a_minute: int = 60
    new_rooms_an_hour: int = 2_000
    uploads_an_hour: int = 5_000
    wrong_codes_a_minute: int = 12
    body_bytes: int = 64_000
    record_bytes: int = 20_000_000
    upload_bytes: int = 20_000_000
    nesting: int = 100
    sockets: int = 10_000
    bot_processes: int = 2
    idle_seconds: int = 600
