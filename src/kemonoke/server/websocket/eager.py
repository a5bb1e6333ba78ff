"""Runs a coroutine at once, and makes a task only if it has to wait.

A send nearly never waits, and a task for each would cost more than the send. Python 3.12 has this
built in, as `eager_start`.
"""

from collections.abc import Awaitable, Generator
from typing import Any


class _Rest:
    """What is left of an awaitable that has begun to wait."""

    def __init__(self, steps: Generator[Any, None, None], waiting_for: Any) -> None:
        self._steps = steps
        self._waiting_for = waiting_for

    def __await__(self) -> Generator[Any, None, None]:
        try:
            yield self._waiting_for
            yield from self._steps
        finally:
            self._steps.close()


def begin(work: Awaitable[None]) -> Awaitable[None] | None:
    """None if it has finished already. Otherwise the rest of it, which must be awaited."""
    steps = work.__await__()
    for waiting_for in steps:
        return _Rest(steps, waiting_for)
    return None
