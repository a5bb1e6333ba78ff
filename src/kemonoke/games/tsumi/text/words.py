"""Tsumi's terms and sentences. To change one, edit `words.json`, which the client reads too."""

from typing import Final

from kemonoke.core.words import read_words

_WORDS: Final = read_words(__package__)

TRIBES: Final = _WORDS["tribes"]
GAITS: Final = _WORDS["gaits"]
FACES: Final = _WORDS["faces"]
STATS: Final = _WORDS["stats"]
TERMS: Final = _WORDS["terms"]
ILLEGAL_REASONS: Final = _WORDS["barred"]
OBSTACLES: Final = _WORDS["obstacles"]
PROMPTS: Final = _WORDS["prompts"]
EVENTS: Final = _WORDS["events"]
