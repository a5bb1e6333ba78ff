"""The bodies and answers of the routes about sets and decks."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.sheet import MAX_NAME_LENGTH
from kemonoke.server import game_schemas
from kemonoke.server.bodies import Body, CardIds, Short
from kemonoke.server.game_schemas import with_types
from kemonoke.workshop.drafts import Problem


def _title(typed: str) -> str:
    """Raises our own error, which unlike pydantic's is in both languages."""
    title = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", typed).strip()
    if not title:
        raise KemonokeError(Localized("名前を入れてください", "enter a name"))
    if len(title) > MAX_NAME_LENGTH:
        raise KemonokeError(
            Localized(
                f"名前は{MAX_NAME_LENGTH}字までです（いま{len(title)}字）",
                f"a name has at most {MAX_NAME_LENGTH} characters, and this has {len(title)}",
            )
        )
    return title


Title = Annotated[str, AfterValidator(_title)]


class Naming(Body):
    name: Title


class NewSet(Naming):
    copy_of: Short
    """A set's id, or a game's name for its built-in set."""
    blank: bool = False
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,200}$")] | None = None
    """A random one of the maker's own, which makes the request safe to send twice."""


class CardPatch(Body):
    old: dict[str, Any]
    """What the sender last saw in each field of `new`."""
    new: dict[str, Any]
    start: dict[str, Any] | None = None
    """For a new card: all its fields, to be used if the set does not have it yet."""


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


@dataclass(frozen=True, slots=True)
class CardState:
    card: Any
    """As it is now stored. None if it has been deleted."""
    conflicts: tuple[str, ...]
    """The fields that were not changed, since they held neither the old value nor the new."""
    face: Any
    problems: list[Problem]
    used_by: list[str]
    """The names of the set's cards and decks that need it."""


@dataclass(frozen=True, slots=True)
class ListedCard:
    id: str
    name: str
    what: Literal["added", "edited", "deleted"]
    fields: list[Localized]


@dataclass(frozen=True, slots=True)
class ListedChange:
    number: int
    at: int
    """Seconds since 1970."""
    old_name: str | None
    """Of the set, if it was renamed."""
    cards: list[ListedCard]
    """The first few."""
    card_count: int


@dataclass(frozen=True, slots=True)
class SetHistory:
    name: str
    game: str
    deleted: bool
    changes: list[ListedChange]
    """The newest first."""


_PROBLEM = with_types("Problem", Problem, pile=game_schemas.PileName | None)
_PROBLEMS = game_schemas.list_of(_PROBLEM)
SET_PAGE = with_types(
    "SetPage", SetPage, cards=game_schemas.AnySet, guide=game_schemas.Guide, problems=_PROBLEMS
)
CARD_STATE = with_types(
    "CardState",
    CardState,
    card=game_schemas.Card | None,
    face=game_schemas.CardFace | None,
    problems=_PROBLEMS,
)
CARD_SAVED = with_types(
    "CardSaved", CardSaved, face=game_schemas.CardFace | None, problems=_PROBLEMS
)
