"""Skill cards, and the closed vocabulary that their effects are written in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Naming = Literal["player", "other", "two", "two-others", "neighbour"]
Who = Literal["you", "them", "first", "second", "everyone", "others"]
Where = Who | Literal["centre", "discards"]
Picking = Literal["random", "user", "holder", "all"]
Topic = Literal["card", "role", "team", "sign"]
Label = Literal["printed", "printed-name", "stand-in"]


@dataclass(frozen=True, slots=True)
class Cards:
    where: Where
    picking: Picking
    count: int = 1

    def are_seen_first(self) -> bool:
        """Hands and discards have no positions, so to pick from them the user must look first."""
        return self.picking == "user" and self.where not in ("centre", "you")


@dataclass(frozen=True, slots=True)
class Fact:
    """What a hand is; or, with `equals` or `other`, a yes or no about it."""

    topic: Topic
    who: Who
    equals: str | None = None
    other: Who | None = None


@dataclass(frozen=True, slots=True)
class Look:
    verb: Literal["see", "show"]
    cards: Cards


@dataclass(frozen=True, slots=True)
class Move:
    """Taking, giving and discarding differ only in where the cards go."""

    verb: Literal["move"]
    cards: Cards
    to: Where


@dataclass(frozen=True, slots=True)
class Swap:
    verb: Literal["swap"]
    cards: Cards
    other: Cards


@dataclass(frozen=True, slots=True)
class Shuffle:
    verb: Literal["shuffle"]
    places: tuple[Where, ...]


@dataclass(frozen=True, slots=True)
class Tell:
    """A fact told to the user alone, to everyone, or to everyone with a marker."""

    verb: Literal["learn", "announce", "signal"]
    fact: Fact


@dataclass(frozen=True, slots=True)
class Mark:
    verb: Literal["mark"]
    who: Who
    marker: str


@dataclass(frozen=True, slots=True)
class Shield:
    verb: Literal["shield"]
    who: Who


@dataclass(frozen=True, slots=True)
class Weigh:
    verb: Literal["weigh"]
    who: Who
    weight: int


@dataclass(frozen=True, slots=True)
class If:
    verb: Literal["if"]
    fact: Fact
    then: "tuple[Effect, ...]"
    otherwise: "tuple[Effect, ...]" = ()


@dataclass(frozen=True, slots=True)
class Either:
    verb: Literal["either"]
    options: "tuple[tuple[Effect, ...], ...]"


@dataclass(frozen=True, slots=True)
class ByHand:
    """For a card that these words cannot express: its user makes single moves, in the open."""

    verb: Literal["by-hand"]


Effect = Look | Move | Swap | Shuffle | Tell | Mark | Shield | Weigh | If | Either | ByHand


@dataclass(frozen=True, slots=True)
class Script:
    """Whom the user names on taking the card, and what then happens."""

    naming: Naming | None
    effects: tuple[Effect, ...]

    def is_by_hand(self) -> bool:
        return any(isinstance(effect, ByHand) for effect in every_effect(self.effects))


@dataclass(frozen=True, slots=True)
class Skill:
    id: str
    name: str
    name_en: str
    script: Script
    label: Label | None = None
    recommended: tuple[int, ...] = (1, 1, 1, 1, 1)
    """1 where it is laid out by default, for three to seven players."""
    printed: str | None = None
    """The wording on the real card. Players see it; the engine never parses it."""
    picture: str | None = None


def every_effect(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, If):
            yield from every_effect(effect.then + effect.otherwise)
        elif isinstance(effect, Either):
            for option in effect.options:
                yield from every_effect(option)


def tells_targets_apart(script: Script) -> bool:
    """Whether it matters which of two targets is named first. A match reads the same both ways."""
    for effect in every_effect(script.effects):
        places = set(places_of(effect)[0])
        symmetric = isinstance(effect, Tell | If) and places == {"first", "second"}
        if places & {"first", "second"} and not symmetric:
            return True
    return False


def places_in(script: Script) -> set[Where]:
    return {place for effect in every_effect(script.effects) for place in places_of(effect)[0]}


def places_of(effect: Effect) -> tuple[list[Where], list[Where]]:
    """Every place that an effect mentions, and those of them that must be one hand."""
    match effect:
        case Look():
            return [effect.cards.where], []
        case Move():
            return [effect.cards.where, effect.to], []
        case Swap():
            both = [effect.cards.where, effect.other.where]
            return both, both
        case Shuffle():
            return list(effect.places), []
        case Tell(fact=fact) | If(fact=fact):
            hands: list[Where] = [fact.who] if fact.other is None else [fact.who, fact.other]
            return hands, hands if fact.other or effect.verb == "if" else []
        case Either() | ByHand():
            return [], []
    return [effect.who], []
