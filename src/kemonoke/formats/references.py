"""A card's id or name written so that it can stand for nothing else.

Cells match cards loosely, as people type them. An export needs this form for a card that has been
deleted, or whose id would break up a list.
"""

import re
from typing import Final
from urllib.parse import quote, unquote

PREFIX: Final = "exact:"


def exact(word: str) -> str:
    """
    >>> exact("河童; 2")
    'exact:河童%3B%202'
    """
    return PREFIX + re.sub(r"[\s%;；#＃]", lambda found: quote(found[0]), word)


def exact_word(text: str) -> str | None:
    """The word that `exact` wrote as this text, if it did."""
    if not text.startswith(PREFIX):
        return None
    word = unquote(text.removeprefix(PREFIX))
    return word if word.strip() and not re.search("[\x00-\x1f]", word) else None
