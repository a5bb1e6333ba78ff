"""Cards that mention another card by its name, and follow it when it is renamed."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from kemonoke.formats.set_format import S, SetFormat


@dataclass(frozen=True, slots=True)
class Mention:
    pile: str
    card: str
    place: int
    """Among all the names that this card mentions."""


def mentions_of(sets: SetFormat[S], cards: S, name: str) -> tuple[Mention, ...]:
    return tuple(
        Mention(pile, card.id, place)
        for pile, card in sets.cards_in(cards)
        for place, mentioned in enumerate(_names_in(sets, card))
        if mentioned == name
    )


def has_namesake(sets: SetFormat[S], cards: S, card: Any) -> bool:
    return any(
        other is not card and other.name == card.name and sets.is_mentioned_by_name(other)
        for _, other in sets.cards_in(cards)
    )


def with_mentions_renamed(
    sets: SetFormat[S], cards: S, mentions: Collection[Mention], name: str
) -> S:
    chosen = set(mentions)

    def renamed(pile: str, card: Any) -> Any:
        places = count()
        return sets.with_mentions(
            card, lambda old: name if Mention(pile, card.id, next(places)) in chosen else old
        )

    piles = {pile: tuple(renamed(pile, c) for c in getattr(cards, pile)) for pile in sets.piles}
    return replace(cards, **piles)


def users_of(sets: SetFormat[S], cards: S, card: Any) -> list[str]:
    """The names of the other cards and decks that would have a problem without this card."""
    by_name = sets.is_mentioned_by_name(card) and not has_namesake(sets, cards, card)
    return [
        other.name
        for _, other in sets.cards_in(cards)
        if other is not card
        and (sets.uses_by_id(other, card) or (by_name and card.name in _names_in(sets, other)))
    ]


def _names_in(sets: SetFormat[S], card: Any) -> list[str]:
    names = []

    def note(name: str) -> str:
        names.append(name)
        return name

    sets.with_mentions(card, note)
    return names
