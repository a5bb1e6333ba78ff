"""What rooms need from the program that runs them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Protocol, TypeVar

from kemonoke.core.definition import GameDefinition
from kemonoke.rooms.randomness import BufferedSystemRandom
from kemonoke.rooms.settings import RoomSettings
from kemonoke.store.store import LogStore

T = TypeVar("T")


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds from any fixed moment. It never goes back."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancellable: ...

    async def sleep(self, seconds: float) -> None: ...


class Workers(Protocol):
    """Runs slow jobs without holding up other rooms."""

    async def run(self, job: Callable[[], T], seconds: float, owner: str | None = None) -> T:
        """The job and its result may be pickled. Raises TimeoutError if it runs for too long.

        Owners take turns, and each has one job running at most.
        """

    async def run_locally(self, job: Callable[[], T]) -> T:
        """For a job whose result cannot be pickled."""


class Monitor:
    """Hears what an operator would want to know. A server extends it with metrics."""

    def fault(self, event: str, error: Exception, room: str) -> None:
        # Only the error's type is logged, since its message could name a hidden card.
        logging.getLogger("kemonoke").error("%s: %s", event, type(error).__name__)

    def appended(self, seconds: float) -> None:
        """A change was stored, which took so long."""

    def conflicted(self) -> None:
        """Another server stored its change first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime:
    find_game: Callable[[str], GameDefinition]
    store: LogStore
    clock: Clock
    workers: Workers
    settings: RoomSettings = field(default_factory=RoomSettings)
    rng: Random = field(default_factory=BufferedSystemRandom)
    """For deals, dice and lots."""
    monitor: Monitor = field(default_factory=Monitor)
