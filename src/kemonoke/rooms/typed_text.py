"""Names and messages as people type them. What could do harm is taken out, not refused."""

import re
import unicodedata
from typing import Final

# Format characters can hide or reorder text. These few are needed for emoji and for Persian.
_JOINERS: Final = "\u200c\u200d"
_REGIONAL_FLAG: Final = re.compile("(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)")
# What adds to the character before it: a variation, a skin tone, or a joined emoji.
_ATTACHED: Final = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\\w\\s]")
MAX_CODE_POINTS_A_CHARACTER: Final = 10


def cleaned(typed: str) -> str:
    """One line, with single spaces.

    >>> cleaned(" good\\u200b\\n\\u202egame ")
    'good game'
    """
    parts = _REGIONAL_FLAG.split(re.sub(r"\s", " ", typed))
    parts[::2] = ("".join(filter(_is_harmless, part)) for part in parts[::2])
    return " ".join("".join(parts).split())


def fits(text: str, most: int) -> bool:
    """Counts an emoji as one character, however many code points it takes."""
    if len(text) > most * MAX_CODE_POINTS_A_CHARACTER:
        return False
    return len(_ATTACHED.sub("", _REGIONAL_FLAG.sub("?", text))) <= most


def _is_harmless(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in _JOINERS
