"""Players' names: plain text, and never two that look alike."""

import unicodedata
from collections.abc import Iterable

from kemonoke.core.errors import KemonokeError

# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"
# The joiner holds emoji together; other format characters can hide or reorder text.
_JOINER = "\u200d"


def checked_name(typed: str, most: int) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if len(name) > most:
        raise KemonokeError(f"a name has at most {most} characters", code="long-name")
    if has_control_characters(name):
        raise KemonokeError("a name cannot hold control characters", code="bad-name")
    if not _appearance(name):
        raise KemonokeError("a name cannot be blank", code="blank-name")
    return name


def has_control_characters(text: str) -> bool:
    controls = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return any(unicodedata.category(char) in controls and char != _JOINER for char in text)


def distinct(name: str, others: Iterable[str]) -> str:
    """
    >>> distinct("ｋａｉ", ["Kai", "Kai 2"])
    'ｋａｉ 3'
    """
    taken = set(map(_appearance, others))
    candidate, number = name, 1
    while _appearance(candidate) in taken:
        number += 1
        candidate = f"{name} {number}"
    return candidate


def _appearance(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    unseen = ("Z", "C", "M")
    return "".join(
        c for c in plain if unicodedata.category(c)[0] not in unseen and c not in _FILLERS
    )
