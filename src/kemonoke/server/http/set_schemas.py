"""The bodies and answers of the routes about sets and decks."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from kemonoke.server import game_schemas
from kemonoke.server.bodies import Body, CardIds, Short
from kemonoke.server.game_schemas import with_types
from kemonoke.workshop.drafts import Problem

Title = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=r"^\P{Cc}*$")
]


class Naming(Body):
    name: Title


class NewSet(Naming):
    copy_of: Short
    """A set's id, or a game's name for its built-in set."""
    blank: bool = False


class NewDeck(Naming):
    set: Short
    deck: CardIds


class DeckDraft(Body):
    deck: CardIds | Annotated[str, Field(max_length=10_000)]
    """The ids, or a typed list."""
    players: int | None = None


class TypedEffect(Body):
    text: Annotated[str, Field(max_length=4000)]
    when: Short | None = None
    """Its trigger, where the card's field decides that and the text leaves it out."""


@dataclass(frozen=True, slots=True)
class SetMade:
    set: str
    token: str
    game: str


@dataclass(frozen=True, slots=True)
class Stored:
    name: str


@dataclass(frozen=True, slots=True)
class SetPage:
    set: str
    name: str
    yours: bool
    """Whether the token that was sent may change it."""
    base: str | None
    """The address for links, where it is not the page's own."""
    cards: Any
    guide: Any
    problems: list[Problem]


@dataclass(frozen=True, slots=True)
class CardSaved:
    face: Any
    problems: list[Problem]


_PROBLEM = with_types("Problem", Problem, pile=game_schemas.PileName | None)
_PROBLEMS = game_schemas.list_of(_PROBLEM)
SET_PAGE = with_types(
    "SetPage", SetPage, cards=game_schemas.AnySet, guide=game_schemas.Guide, problems=_PROBLEMS
)
CARD_SAVED = with_types(
    "CardSaved", CardSaved, face=game_schemas.CardFace | None, problems=_PROBLEMS
)
