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
        return type(self)(*(chain(where, ": ", each) for each in self.problems), code=self.code)


class IllegalAction(KemonokeError, ValueError):
    """The rules do not allow this action now."""

    code = "illegal"


class MalformedAction(IllegalAction):
    """This text or number is no action of the game at any time."""

    code = "malformed"


class _Bilingual(str):
    ja: str


def say(ja: str, en: str) -> str:
    """A problem that the owner of a set may meet: the English, which carries its Japanese."""
    message = _Bilingual(en)
    message.ja = ja
    return message


def in_japanese(message: str) -> str:
    return message.ja if isinstance(message, _Bilingual) else message


def chain(*parts: str) -> str:
    return say("".join(map(in_japanese, parts)), "".join(parts))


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
    *first, last = list(words) or [""]
    return f"{', '.join(first)} or {last}" if first else last


def use_one_of(words: Iterable[str]) -> str:
    words = list(words)
    return say(f"。使えるのは {'、'.join(words)} です", f"; use {one_of(words)}")


def did_you_mean(word: object, known: Iterable[str]) -> str:
    close = get_close_matches(str(word)[:80], list(known), n=1)
    if not close:
        return ""
    return say(f"。「{close[0]}」のことですか？", f'; did you mean "{close[0]}"?')


def unknown(word: object, ja: str, en: str, known: Iterable[str]) -> str:
    """That `word` is no such thing as `en` names, with the nearest that is."""
    problem = say(f"{quoted(word)} という{ja}はありません", f"{quoted(word)} is no {en}")
    return chain(problem, did_you_mean(word, known))
