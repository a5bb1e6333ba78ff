"""A deck as a typed list: cards by id or name, with their copies, between lines or semicolons."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import no_such, one_of, quoted
from kemonoke.formats.text import folded, trimmed

_TIMES = "[×✕✖*]"
_COPIES = "(?P<copies>[0-9]{1,2})"
# A count needs no space beside a Japanese name. Beside a Latin one it could be part of the id.
_COUNTED = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COPIES}\s*(?:x\s|{_TIMES}|[枚,]|\s|x?(?![ -~]))\s*(?P<card>.+)",
        rf"(?P<card>.+?)\s*(?:\sx|{_TIMES}|[,、:]|\s|(?<![ -~])x?)\s*{_COPIES}[枚x]?",
        rf"(?P<card>.+?)\s*\((?:x|{_TIMES})?{_COPIES}枚?\)",
    )
]
# A list's bullet, and the quotes and commas that a spreadsheet adds.
_DECORATION = re.compile('^(?:[・•]|[-*] )|"|,+$')
MAX_LINES = 1000
MAX_ITEM_LENGTH = 200
# Looking for the nearest name is slow in a large set.
MAX_HINTS = 20


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def name_en(self) -> str | None: ...


def mentions_any(text: str, cards: Iterable[Named]) -> bool:
    known, items = _spellings(cards), islice(_items(text), MAX_LINES)
    return any(folded(name) in known for _, item in items for name, _ in _entries(item, known))


def read_deck(
    text: str,
    cards: Sequence[Named],
    check: Callable[[list[str]], Iterable[Localized]] = lambda _: (),
) -> list[str]:
    """The ids, one for each copy. If a line is wrong, `check` adds the problems of the rest."""
    known = _spellings(cards)
    items = list(islice(_items(text), MAX_LINES + 1))
    if len(items) > MAX_LINES:
        raise KemonokeError(
            Localized(
                f"リストは{MAX_LINES}行までです", f"a deck list has at most {MAX_LINES} lines"
            )
        )
    deck, problems = [], list[Localized]()
    entries = ((number, *entry) for number, item in items for entry in _entries(item, known))
    for number, name, copies in entries:
        line = Localized(f"{number}行め: ", f"line {number}: ")
        match known.get(folded(name), []):
            case [card]:
                deck += [card] * copies
            case [] if name:
                words = (word for card in cards for word in (card.id, card.name))
                like = words if len(problems) < MAX_HINTS else ()
                problems.append(line + no_such(name, Localized("カード", "card of the set"), like))
            case [_, _, *_] as ids:
                ja = f"{quoted(name)} は {'、'.join(ids)} のどれですか？ ID で書いてください"
                en = f"{quoted(name)} could be {one_of(ids)}; use its id"
                problems.append(line + Localized(ja, en))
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


def _entries(item: str, known: Container[str]) -> list[tuple[str, int]]:
    """Splits at commas only if every part is then a card, since a name may hold a comma."""
    whole = _card_and_copies(item, known)
    if folded(whole[0]) in known:
        return [whole]
    parts = [_card_and_copies(part, known) for part in re.split("[,，、]", item, maxsplit=20)]
    return parts if all(folded(name) in known for name, _ in parts) else [whole]


def _card_and_copies(item: str, known: Container[str]) -> tuple[str, int]:
    """Takes the first reading that names a card, since a name may begin or end in a number."""
    typed = trimmed(unicodedata.normalize("NFKC", item[:MAX_ITEM_LENGTH]))
    plain = [(typed, 1), (bare := _DECORATION.sub("", typed).strip(), 1)]
    found = (form.fullmatch(text) for text in dict.fromkeys((typed, bare)) for form in _COUNTED)
    counted = [(each["card"], int(each["copies"])) for each in found if each]
    meant = (each for each in plain + counted if folded(each[0]) in known)
    return next(meant, counted[0] if counted else plain[-1])
