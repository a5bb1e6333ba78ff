"""A deck as a typed list: cards by id or name, with their copies, between lines or semicolons."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from kemonoke.core.errors import KemonokeError, chain, one_of, quoted, say, unknown
from kemonoke.files.text import folded, trimmed

_COPIES_FIRST = re.compile(r"(?P<copies>[0-9]{1,2})\s*(?:[x×*]\s|[×*枚,]|\s)\s*(?P<card>.+)")
_COPIES_LAST = re.compile(
    r"(?P<card>.+?)\s*(?:\sx|[×*,]|\s|(?<![ -~])x)\s*(?P<copies>[0-9]{1,2})枚?"
)
MOST_LINES = 1000
# Looking for the nearest name is slow in a large set.
MOST_HINTS = 20


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def name_en(self) -> str | None: ...


def mentions_any(text: str, cards: Iterable[Named]) -> bool:
    lines = [_card_and_copies(item) for _, item in islice(_items(text), MOST_LINES)]
    return not _spellings(cards).keys().isdisjoint(folded(name) for name, _ in lines)


def read_deck(
    text: str, cards: Sequence[Named], check: Callable[[list[str]], Iterable[str]] = lambda _: ()
) -> list[str]:
    """The ids, one for each copy. If a line is wrong, `check` adds the problems of the rest."""
    known = _spellings(cards)
    items = list(islice(_items(text), MOST_LINES + 1))
    if len(items) > MOST_LINES:
        raise KemonokeError(
            say(f"リストは{MOST_LINES}行までです", f"a deck list has at most {MOST_LINES} lines")
        )
    deck, problems = [], list[str]()
    for number, item in items:
        # A name may itself end in a number.
        name, copies = (item, 1) if folded(item) in known else _card_and_copies(item)
        line = say(f"{number}行め: ", f"line {number}: ")
        match known.get(folded(name), []):
            case [card]:
                deck += [card] * copies
            case [] if name:
                words = (word for card in cards for word in (card.id, card.name))
                like = words if len(problems) < MOST_HINTS else ()
                problems.append(chain(line, unknown(name, "カード", "card of the set", like)))
            case [_, _, *_] as ids:
                ja = f"{quoted(name)} は {'、'.join(ids)} のどれですか？ ID で書いてください"
                en = f"{quoted(name)} could be {one_of(ids)}; use its id"
                problems.append(chain(line, say(ja, en)))
    if problems:
        raise KemonokeError(*problems, *check(deck))
    return deck


def _items(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        yield from ((number, item) for item in re.split("[;；]", re.split("[#＃]", line)[0]))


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
    typed = trimmed(unicodedata.normalize("NFKC", line[:200]))
    found = _COPIES_FIRST.fullmatch(typed) or _COPIES_LAST.fullmatch(typed)
    return (found["card"], int(found["copies"])) if found else (typed, 1)
