"""What goes over HTTP about sets and decks."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from kemonoke.catalog import Guide
from kemonoke.formats.set_files import AnySet
from kemonoke.games.tsumi.lab.deck_trial import DeckTrial
from kemonoke.server.bodies import Body, Short
from kemonoke.workshop.decks import DeckReport
from kemonoke.workshop.drafts import Effects, Face, Problem
from kemonoke.workshop.repository import KeptDeck
from kemonoke.workshop.sandbox import Tryout

Title = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=r"^\P{Cc}*$")
]
Players = Annotated[int, Field(ge=3, le=7)]
Ids = Annotated[list[Short], Field(max_length=100)]


class Naming(Body):
    name: Title


class NewSet(Naming):
    copy_of: Short
    """A set's id, or a game's name for its built-in set."""
    blank: bool = False


class NewDeck(Naming):
    set: Short
    deck: Ids


class DeckDraft(Body):
    deck: Ids | Annotated[str, Field(max_length=10_000)]
    players: Players = 5


class WholeDeck(Body):
    deck: Ids


class RoleDeck(WholeDeck):
    players: Players


class TypedEffect(Body):
    text: Annotated[str, Field(max_length=4000)]
    when: Literal["special", "flip"] | None = None


class Trying(Body):
    tile: Short
    steps: Annotated[list[Short], Field(max_length=1000)]


@dataclass(frozen=True, slots=True)
class SetMade:
    set: str
    token: str
    game: str


@dataclass(frozen=True, slots=True)
class Kept:
    name: str


@dataclass(frozen=True, slots=True)
class SetPage:
    set: str
    name: str
    yours: bool
    """Whether the token that was sent may change it."""
    base: str | None
    """The address for links, where it is not the page's own."""
    cards: AnySet
    guide: Guide
    problems: list[Problem]


@dataclass(frozen=True, slots=True)
class CardSaved:
    face: Face | None
    problems: list[Problem]


@dataclass(frozen=True, slots=True)
class HeadlineOdds:
    raccoons: list[float]
    """The chance of just so many, from none."""
    seat: dict[str, float]
    """By role, the chance that one seat has it."""


Answer = (
    HeadlineOdds
    | DeckTrial
    | SetMade
    | Kept
    | SetPage
    | CardSaved
    | KeptDeck
    | DeckReport
    | Tryout
    | Effects
)
