"""Actions are numbers. This maps each to its one text form, and back."""

from collections.abc import Iterable

from kemonoke.core.errors import MalformedAction
from kemonoke.core.messages import quoted


def as_integer(value: object) -> int | None:
    """The value as an int, or None. NumPy's integers count as integers; True does not."""
    if type(value) is int:
        return value
    # Checking against the SupportsIndex protocol would take ten microseconds.
    return value.__index__() if hasattr(value, "__index__") and type(value) is not bool else None


class ActionTexts:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        self._actions = {text: action for action, text in enumerate(self._texts)}

    def __len__(self) -> int:
        return len(self._texts)

    def text(self, action: object) -> str:
        if type(action) is int and 0 <= action < len(self._texts):
            return self._texts[action]
        if isinstance(action, str):
            raise MalformedAction(f"{quoted(action)} is text; parse_action turns it into an action")
        number = as_integer(action)
        if number is None or not 0 <= number < len(self._texts):
            raise MalformedAction(
                f"{quoted(action)} is no action; actions are the numbers 0 to {len(self) - 1}"
            )
        return self._texts[number]

    def texts(self, actions: Iterable[int]) -> list[str]:
        """Unchecked, for the actions that a state has listed."""
        return list(map(self._texts.__getitem__, actions))

    def parse(self, text: object) -> int:
        if not isinstance(text, str) or text not in self._actions:
            raise MalformedAction(f"{quoted(text)} is no action of this game")
        return self._actions[text]
