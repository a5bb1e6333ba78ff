"""Reads the `words.json` files, which hold the terms and sentences that the client also shows.

Each has the form `{"group": {"key": {"ja": ..., "en": ...}}}`, with `{name}` placeholders.
"""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Final

from kemonoke.core.localized import Localized

Phrases = Mapping[str, Localized]


def read_words(package: str) -> Mapping[str, Phrases]:
    """The groups of phrases in a package's `words.json`.

    >>> read_words("kemonoke.core")["labels"]["stand-in"]
    Localized(ja='代用', en='stand-in')
    """
    groups = json.loads((files(package) / "words.json").read_text("utf-8"))
    return {
        name: {key: Localized(**phrase) for key, phrase in group.items()}
        for name, group in groups.items()
    }


def japanese(phrases: Phrases) -> dict[str, str]:
    return {key: phrase.ja for key, phrase in phrases.items()}


def as_clause(sentence: str) -> str:
    """An English sentence without its opening capital, to go inside a longer message."""
    return sentence[:1].lower() + sentence[1:]


LABELS: Final = read_words("kemonoke.core")["labels"]
"""The labels that say whether a card's text is the printed one or our stand-in."""
