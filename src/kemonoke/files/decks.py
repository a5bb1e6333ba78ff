"""A deck as a typed list: a card a line, by id or name, with its copies before or after."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from kemonoke.core.errors import KemonokeError, did_you_mean, one_of, quoted
from kemonoke.files.text import folded, trimmed

_COPIES_FIRST = re.compile(r"(?P<copies>[0-9]{1,2})\s*(?:[x×*]\s|[×*枚,]|\s)\s*(?P<card>.+)")
_COPIES_LAST = re.compile(
    r"(?P<card>.+?)\s*(?:\sx|[×*,]|\s|(?<![ -~])x)\s*(?P<copies>[0-9]{1,2})枚?"
)
MOST_LINES = 1000


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def name_en(self) -> str | None: ...


def mentions_any(text: str, cards: Iterable[Named]) -> bool:
    lines = [_card_and_copies(line) for line in text.splitlines()[:MOST_LINES]]
    return not _spellings(cards).keys().isdisjoint(folded(name) for name, _ in lines)


def read_deck(
    text: str, cards: Sequence[Named], check: Callable[[list[str]], Iterable[str]] = lambda _: ()
) -> list[str]:
    """The ids, one for each copy. If a line is wrong, `check` adds the problems of the rest."""
    known = _spellings(cards)
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        raise KemonokeError(f"a deck list has at most {MOST_LINES} lines")
    deck, problems = [], []
    for number, line in enumerate(lines, 1):
        # A name may itself end in a number.
        name, copies = (line, 1) if folded(line) in known else _card_and_copies(line)
        match known.get(folded(name), []):
            case [card]:
                deck += [card] * copies
            case [] if name:
                hint = did_you_mean(name, (card.id for card in cards))
                problems.append(f"line {number}: {quoted(name)} is no card of the set{hint}")
            case [_, _, *_] as ids:
                problems.append(f"line {number}: {quoted(name)} could be {one_of(ids)}; use its id")
    if problems:
        raise KemonokeError(*problems, *check(deck))
    return deck


def _spellings(cards: Iterable[Named]) -> dict[str, list[str]]:
    """The ids that each word could mean. An id means its own card, whatever else is so named."""
    by_id: dict[str, list[str]] = {}
    by_name: dict[str, list[str]] = {}
    for card in cards:
        by_id.setdefault(folded(card.id), []).append(card.id)
        for name in {folded(card.name), folded(card.name_en or card.name)}:
            by_name.setdefault(name, []).append(card.id)
    return by_name | by_id


def _card_and_copies(line: str) -> tuple[str, int]:
    typed = trimmed(unicodedata.normalize("NFKC", line[:200]).partition("#")[0])
    found = _COPIES_FIRST.fullmatch(typed) or _COPIES_LAST.fullmatch(typed)
    return (found["card"], int(found["copies"])) if found else (typed, 1)
