"""The parts from which error messages are built."""

from collections.abc import Iterable
from difflib import get_close_matches

from kemonoke.core.localized import Localized, Message


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(value: object) -> str:
    """A user's value, quoted, shortened and made safe for a one-line message."""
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


def use_one_of(words: Iterable[str]) -> Localized:
    words = list(words)
    return Localized(f"。使えるのは {'、'.join(words)} です", f"; use {one_of(words)}")


def did_you_mean(word: object, known: Iterable[str], otherwise: Message = "") -> Localized:
    """Suggests the nearest known word, if one is near enough."""
    close = get_close_matches(str(word)[:80], list(known), n=1)
    if not close:
        return Localized.of(otherwise)
    return Localized(f"。「{close[0]}」のことですか？", f'; did you mean "{close[0]}"?')


def no_such(word: object, noun: Localized, known: Iterable[str]) -> Localized:
    """
    >>> no_such("kapa", Localized("駒", "tile"), ["kappa"]).en
    '"kapa" is no tile; did you mean "kappa"?'
    """
    problem = Localized("{word} という{noun}はありません", "{word} is no {noun}")
    return problem.format(word=quoted(word), noun=noun) + did_you_mean(word, known)
