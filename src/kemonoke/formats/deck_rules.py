"""`DeckRules`: what a deck is, in a game that is played with one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from kemonoke.core.localized import Localized
from kemonoke.formats.deck_lists import Named, read_deck

S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class DeckReport:
    deck: list[str]
    problems: list[Localized]
    warnings: list[Localized]
    fitted: list[str]
    """The nearest deck that suits the number of players."""


class DeckRules(ABC, Generic[S]):
    """For one deck that all players share. `S` is the game's set."""

    option: ClassVar[str]
    """The option that holds the deck."""

    @abstractmethod
    def cards(self, card_set: S) -> Sequence[Named]:
        """Those that a deck may list."""

    @abstractmethod
    def box_problems(self, card_set: S, deck: Sequence[str]) -> Iterable[Localized]:
        """Why these cards cannot be in one deck, even an unfinished one."""

    @abstractmethod
    def report(self, card_set: S, deck: list[str], players: int | None) -> DeckReport:
        """For the deck builder."""

    @abstractmethod
    def summary(self, card_set: S, deck: Sequence[str]) -> str:
        """For `kemonoke check`. Raises KemonokeError unless the deck can be played."""

    def ready_ids(self, card_set: S) -> Collection[str]:
        """The ids of the decks that come with the set."""
        return ()

    def seats_for(self, deck: Sequence[str]) -> int | None:
        """The number of players that this deck suits best, if decks depend on it."""
        return None

    def as_own(self) -> "OwnDeckRules[S] | None":
        return None

    def read(self, card_set: S, text: str) -> list[str]:
        return read_deck(text, self.cards(card_set), lambda ids: self.box_problems(card_set, ids))


class OwnDeckRules(DeckRules[S]):
    """Each player brings a deck, so the option lists one for each seat."""

    @abstractmethod
    def chosen(self, card_set: S, choice: object, seat: int) -> Sequence[str]:
        """The ids that a player's choice stands for. Raises KemonokeError if it is not legal."""

    @abstractmethod
    def mix(self, sets: Sequence[S]) -> tuple[S, list[dict[str, str]]]:
        """One set that holds all of these and, for each of them, its cards' ids in that set."""

    def as_own(self) -> "OwnDeckRules[S]":
        return self
