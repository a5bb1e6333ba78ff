"""A deck as a typed list: cards by id or name, with their copies, between lines or semicolons."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple, Protocol

from kemonoke.core.errors import KemonokeError
from kemonoke.core.ids import id_problem
from kemonoke.core.localized import Localized
from kemonoke.core.messages import no_such, one_of, quoted
from kemonoke.formats.references import exact, exact_word
from kemonoke.formats.text import folded, trimmed

_TIMES = "[×✕✖*]"
_COPIES = "(?P<copies>[0-9]{1,2})"
_AS_WE_WRITE = re.compile(f"{_COPIES} (?P<card>.+)")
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
    index, items = _Index(cards), islice(_items(text), MAX_LINES)
    return any(entry.ids for _, item in items for entry in _entries(item, index))


def deck_text(deck: Iterable[str], known: Container[str]) -> str:
    """One line that `read_deck` reads back as this deck. `known` holds the set's ids."""

    def word(card: str) -> str:
        return card if card in known and not id_problem(card, ()) else exact(card)

    return "; ".join(f"{copies} {word(card)}" for card, copies in Counter(deck).items())


def read_deck(
    text: str,
    cards: Sequence[Named],
    check: Callable[[list[str]], Iterable[Localized]] = lambda _: (),
    *,
    keep_unknown: bool = False,
) -> list[str]:
    """The ids, one for each copy. If a line is wrong, `check` adds the problems of the rest."""
    index = _Index(cards)
    items = list(islice(_items(text), MAX_LINES + 1))
    if len(items) > MAX_LINES:
        raise KemonokeError(
            Localized(
                f"リストは{MAX_LINES}行までです", f"a deck list has at most {MAX_LINES} lines"
            )
        )
    deck, problems = [], list[Localized]()
    entries = ((number, *entry) for number, item in items for entry in _entries(item, index))
    for number, name, copies, ids in entries:
        line = Localized(f"{number}行め: ", f"line {number}: ")
        match ids:
            case [card]:
                deck += [card] * copies
            case [] if name and keep_unknown:
                deck += [name] * copies
            case [] if name:
                words = (word for card in cards for word in (card.id, card.name))
                like = words if len(problems) < MAX_HINTS else ()
                problems.append(line + no_such(name, Localized("カード", "card of the set"), like))
            case [_, _, *_]:
                ja = f"{quoted(name)} は {'、'.join(ids)} のどれですか？ ID で書いてください"
                en = f"{quoted(name)} could be {one_of(ids)}; use its id"
                problems.append(line + Localized(ja, en))
    if problems:
        raise KemonokeError(*problems, *check(deck))
    return deck


class _Entry(NamedTuple):
    name: str
    copies: int
    ids: Sequence[str]
    """The cards that it could mean."""


class _Index:
    """The ids that a word could mean. An id means its own card, whatever else is so named."""

    def __init__(self, cards: Iterable[Named]) -> None:
        self._cards = list(cards)
        self._by_spelling: dict[Callable[[str], str], dict[str, list[str]]] = {}

    def find(self, word: str, spelling: Callable[[str], str]) -> list[str]:
        if spelling not in self._by_spelling:
            by_id, by_name = defaultdict(list), defaultdict(list)
            for card in self._cards:
                by_id[spelling(card.id)].append(card.id)
                for name in {spelling(card.name), spelling(card.name_en or card.name)}:
                    by_name[name].append(card.id)
            self._by_spelling[spelling] = {**by_name, **by_id}
        return self._by_spelling[spelling].get(spelling(word), [])


def _in_any_case(word: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


def _in_any_spacing(word: str) -> str:
    """The gap between two numbers stays, or `2 1` would be card 21."""
    return folded(re.sub(r"(?<=\d)\s+(?=\d)", "/", word))


def _items(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        yield from ((number, item) for item in re.split("[;；]", re.split("[#＃]", line)[0]))


def _entries(item: str, index: _Index) -> list[_Entry]:
    """Splits at commas only if every part is then a card, since a name may hold a comma."""
    whole = _entry(item, index)
    if whole.ids or exact_word(item.strip().partition(" ")[2]):
        return [whole]
    parts = [_entry(part, index) for part in re.split("[,，、]", item, maxsplit=20)]
    return parts if all(part.ids for part in parts) else [whole]


def _entry(item: str, index: _Index) -> _Entry:
    """Takes the closest reading that names a card, since a name may begin or end in a number."""
    if written := _AS_WE_WRITE.fullmatch(trimmed(item)):
        name, copies = written["card"], int(written["copies"])
        if card := exact_word(name):
            return _Entry(card, copies, [card] if card in index.find(card, str) else [])
        if ids := index.find(name, str):
            return _Entry(name, copies, ids)
    if ids := index.find(trimmed(item), str):
        return _Entry(trimmed(item), 1, ids)
    typed = trimmed(unicodedata.normalize("NFKC", item[:MAX_ITEM_LENGTH]))
    plain = [(typed, 1), (bare := _DECORATION.sub("", typed).strip(), 1)]
    found = (form.fullmatch(text) for text in dict.fromkeys((typed, bare)) for form in _COUNTED)
    counted = [(each["card"], int(each["copies"])) for each in found if each]
    for spelling, (name, copies) in product((_in_any_case, _in_any_spacing), plain + counted):
        if name and (ids := index.find(name, str) or index.find(name, spelling)):
            return _Entry(name, copies, ids)
    return _Entry(*(counted[0] if counted else plain[-1]), [])
