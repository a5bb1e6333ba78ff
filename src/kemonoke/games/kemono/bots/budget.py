"""Limits on a bot's thought: a count of work, which repeats exactly, and the caller's deadline."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from kemonoke.bots.bot import Effort

T = TypeVar("T")


class OutOfBudget(Exception):
    """The bot must go by what it has found so far."""


class OutOfWork(OutOfBudget):
    pass


class OutOfTime(OutOfBudget):
    pass


class Budget:
    def __init__(self, work: int, effort: Effort) -> None:
        self._work_left = work
        self._effort = effort

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise OutOfWork
        if self._effort.is_overdue():
            raise OutOfTime

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """The items, at one unit of work each."""
        for item in items:
            self.spend(1)
            yield item
