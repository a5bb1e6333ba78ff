"""Kemono's terms and sentences. To change one, edit `words.json`, which the client reads too."""

from typing import Final

from kemonoke.core.words import read_words

_WORDS: Final = read_words(__package__)

ROLES: Final = _WORDS["roles"]
SIGNS: Final = _WORDS["signs"]
MEDALS: Final = _WORDS["medals"]
TEAMS: Final = _WORDS["teams"]
PHASES: Final = _WORDS["phases"]
POSITIONS: Final = _WORDS["positions"]
PLACES: Final = _WORDS["places"]
MARKERS: Final = _WORDS["markers"]
TOPICS: Final = _WORDS["topics"]
FATES: Final = _WORDS["fates"]
ILLEGAL_REASONS: Final = _WORDS["bans"]
PROMPTS: Final = _WORDS["prompts"]
HAND_MOVES: Final = _WORDS["hand_moves"]
TERMS: Final = _WORDS["terms"]
STATEMENTS: Final = _WORDS["statements"]
REASONS: Final = _WORDS["reasons"]
PLAIN_VOICE: Final = _WORDS["plain_voice"]
EVENTS: Final = _WORDS["events"]

VALUES: Final = {"role": ROLES, "team": TEAMS, "sign": SIGNS}
"""By topic, the values that a fact about a hand can have."""
