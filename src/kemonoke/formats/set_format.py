"""`SetFormat`: how one game's sets are read, written, checked and edited."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Language, Localized
from kemonoke.formats.sheet import Cells, Row, Sheet
from kemonoke.formats.table import Columns


class AnySet(Protocol):
    """A frozen dataclass with a tuple of cards for each pile. Records hold it as JSON."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def problems(self) -> Iterator[tuple[int, str, Localized]]:
        """(card number, column, problem) for all that makes it unplayable. Cards are numbered
        from 0 through the piles, in their order."""


S = TypeVar("S", bound=AnySet)


class Pile(NamedTuple):
    """One field of a set. Its cards have an `id`, a `name` and perhaps a `picture`."""

    card_type: type
    max_cards: int


class SetFormat(ABC, Generic[S]):
    set_type: type[S]
    piles: ClassVar[Mapping[str, Pile]]
    columns: ClassVar[Columns]
    fallback_headings: ClassVar[Columns] = {}
    """Headings that owners use for a column. They count only in a table that lacks its own."""
    number_columns: ClassVar[tuple[str, ...]] = ()
    """In a workbook these are read by value, and all others as their cells are shown."""
    keywords: ClassVar[Mapping[str, Mapping[Any, tuple[str, ...]]]] = {}
    """For each column of fixed words, the values with their Japanese spellings."""
    signature: ClassVar[tuple[str, ...]] = ()
    """Columns that mark a file as this game's. Of the formats that fit, the longest wins."""
    face_types: ClassVar[tuple[type, ...]] = ()
    effect_types: ClassVar[tuple[type, ...]] = ()
    """What `faces` and `parse_effect` return, for the OpenAPI schema."""

    @abstractmethod
    def built_in(self) -> S: ...

    @abstractmethod
    def parse(self, sheet: Sheet) -> tuple[S, list[Row]]:
        """Checks each cell, but not the whole set. Also gives each card's row, in card order."""

    @abstractmethod
    def cells(self, cards: S, language: Language) -> Sequence[Cells]:
        """The rows that `parse` reads back as the same set."""

    @abstractmethod
    def guide(self, cards: S) -> Any:
        """The set as players read it."""

    def faces(self, cards: S) -> Iterable[Any]:
        """The guide's entry for each card, which the editor shows as a preview."""
        return ()

    def parse_effect(self, cards: S, text: str, when: str | None) -> Any:
        """An effect that was typed in the editor. `when` is its trigger, if the text omits it."""
        raise KemonokeError("this game's cards have no effects")

    def summary(self, cards: S) -> tuple[str, dict[str, Any]]:
        """What `kemonoke check` prints, as a sentence and as JSON."""
        rows = self.cells(cards, "en")
        return f"a set of {len(rows)} cards", {"cards": rows}

    def shortage(self, cards: S) -> Localized | None:
        """Why it has too few cards to be played, if it does."""
        return None

    def blank(self) -> S:
        """What a new set starts from."""
        return replace(self.built_in(), **dict.fromkeys(self.piles, ()))

    def template(self) -> S:
        """Enough of our cards to show how each column is filled in."""
        return self.built_in()

    def context_for(self, cards: S, card: object) -> S:
        """The other cards that must be in a file for this card's row to be read."""
        return replace(cards, **dict.fromkeys(self.piles, ()))

    def is_mentioned_by_name(self, card: Any) -> bool:
        """Whether it is a kind of card that others refer to by its name."""
        return False

    def with_mentions(self, card: Any, rename: Callable[[str], str]) -> Any:
        """The card with `rename` applied to each name that it mentions, always in one order."""
        return card

    def uses_by_id(self, user: Any, card: Any) -> bool:
        """Whether `user`, a card or a deck of the set, refers to this card by its id."""
        return False

    def sheet(self, text: str, *, draft: bool = False) -> Sheet:
        return Sheet(text, self.columns, self.fallback_headings, draft=draft)

    def read(self, text: str) -> S:
        return self.read_sheet(self.sheet(text))

    def read_sheet(self, sheet: Sheet) -> S:
        """Raises KemonokeError with every problem, each placed by row and column.

        A draft may have any problem that the editor can mend.
        """
        cards, rows = self.parse(sheet)
        if not (sheet.is_draft and self._can_be_edited(cards)):
            for index, column, problem in cards.problems():
                rows[index].complain(column, problem)
        sheet.finish()
        return cards

    def _can_be_edited(self, cards: S) -> bool:
        """The editor finds a card by its id, and holds only so many in a pile."""
        piles = ((getattr(cards, name), pile.max_cards) for name, pile in self.piles.items())
        return all(len({card.id for card in held}) == len(held) <= most for held, most in piles)

    def cards_in(self, cards: S) -> Iterator[tuple[str, Any]]:
        """Each card with its pile, in card order."""
        return ((pile, card) for pile in self.piles for card in getattr(cards, pile))
