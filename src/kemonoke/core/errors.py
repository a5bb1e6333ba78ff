"""Mistakes that a user can mend. Anything else that is raised is a fault of ours."""

from collections.abc import Iterable
from difflib import get_close_matches


class KemonokeError(Exception):
    """One or more problems, a line each. `code` is stable, so that clients can translate."""

    code = "bad-input"

    def __init__(self, *problems: str, code: str | None = None) -> None:
        super().__init__(*problems)
        self.problems = problems
        if code is not None:
            self.code = code

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def within(self, where: str) -> "KemonokeError":
        """The same problems, each led by where it was found."""
        return type(self)(*(f"{where}: {problem}" for problem in self.problems), code=self.code)


class IllegalAction(KemonokeError, ValueError):
    """The rules do not allow this action now."""

    code = "illegal"


class MalformedAction(IllegalAction):
    """This text or number is no action of the game at any time."""

    code = "malformed"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(value: object) -> str:
    """A user's value as it may safely stand in a one-line message."""
    text = printable((value if isinstance(value, str) else repr(value))[:61])
    shown = text if len(text) <= 60 else f"{text[:57]}..."
    return f'"{shown}"' if isinstance(value, str) else shown


def one_of(words: Iterable[str]) -> str:
    """
    >>> one_of(["歩", "斜", "跳"])
    '歩, 斜 or 跳'
    """
    *first, last = words
    return f"{', '.join(first)} or {last}" if first else last


def did_you_mean(word: object, known: Iterable[str]) -> str:
    close = get_close_matches(str(word)[:80], list(known), n=1)
    return f'; did you mean "{close[0]}"?' if close else ""
