"""Checking a game's options, with every problem reported at once."""

from collections.abc import Mapping
from typing import Any

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.core.messages import did_you_mean, one_of, quoted


class OptionReader:
    """Reads options one by one; `finish` refuses what was wrong or never asked for."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = given
        self._known: list[str] = []
        self.problems: list[Message] = []

    def get(self, name: str) -> Any:
        self._known.append(name)
        return self._given.get(name)

    def number(self, name: str, default: int, lowest: int, highest: int) -> int:
        value = self.get(name)
        if value is None:
            return default
        number = (
            int(value) if isinstance(value, float) and value.is_integer() else as_integer(value)
        )
        if number is not None and lowest <= number <= highest:
            return number
        self.problems.append(
            f"{name}: {quoted(value)} is not a whole number from {lowest} to {highest}"
        )
        return default

    def switch(self, name: str, *, default: bool) -> bool:
        value = self.get(name)
        if isinstance(value, bool):
            return value
        if value is not None:
            self.problems.append(f"{name}: {quoted(value)} is not true or false")
        return default

    def finish(self) -> None:
        for name in self._given:
            if name not in self._known:
                hint = did_you_mean(name, self._known, f"; use {one_of(self._known)}").en
                self.problems.append(f"{quoted(name)} is no option of this game{hint}")
        if self.problems:
            raise KemonokeError(*self.problems, code="bad-options")


def id_list(value: object) -> list[str] | None:
    """A list of ids, or a mapping of ids to copies, as a list; None if it is neither."""
    if isinstance(value, Mapping):
        if not all(type(copies) is int and 0 <= copies <= 99 for copies in value.values()):
            return None
        value = [card for card, copies in value.items() for _ in range(copies)]
    if isinstance(value, list | tuple) and all(isinstance(card, str) for card in value):
        return list(value)
    return None
