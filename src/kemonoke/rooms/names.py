"""Players' names: plain text, and never two that look alike."""

import unicodedata
from collections.abc import Iterable

from kemonoke.core.errors import KemonokeError
from kemonoke.rooms.typed_text import cleaned, fits

# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"


def checked_name(typed: str, most: int) -> str:
    name = unicodedata.normalize("NFC", cleaned(typed))
    if not fits(name, most):
        raise KemonokeError(f"a name has at most {most} characters", code="long-name")
    if not _appearance(name):
        raise KemonokeError("a name cannot be blank", code="blank-name")
    return name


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
    return "".join(char for char in plain if _is_visible(char))


def _is_visible(char: str) -> bool:
    """An emoji that is newer than Python's tables has the category Cn, and so counts."""
    category = unicodedata.category(char)
    return category[0] not in "ZM" and category not in ("Cc", "Cf") and char not in _FILLERS
