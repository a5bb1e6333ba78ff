"""What one change did to a set's cards, and how to undo it without undoing any other."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from kemonoke.core.serialization import from_json
from kemonoke.formats.set_format import S, SetFormat
from kemonoke.workshop.references import Mention

Fields = dict[str, Any]
"""Some or all of a card's fields, as JSON values."""


@dataclass(frozen=True, slots=True)
class CardChange:
    pile: str
    card: str
    name: str
    what: Literal["added", "edited", "deleted"]
    before: Fields
    """The fields that were edited, or all those of a deleted card."""


@dataclass(frozen=True, slots=True)
class Change:
    number: int = 0
    at: int = 0
    """Seconds since 1970."""
    old_name: str | None = None
    """Of the set, if it was renamed."""
    cards: tuple[CardChange, ...] = ()
    orders: dict[str, list[str]] = field(default_factory=dict)
    """The earlier order of each pile in which cards were moved or deleted."""
    typed_in: str | None = None
    """The text field that was typed in. Its keystrokes are joined into one change."""
    carried: tuple[Mention, ...] | None = None
    """The mentions that followed a card to its new name."""


def fields_of(card: Any) -> Fields:
    fields: Fields = json.loads(json.dumps(asdict(card)))
    return fields


def card_from(sets: SetFormat[S], pile: str, fields: Fields) -> Any:
    return from_json(sets.piles[pile].card_type, json.dumps(fields))


def change_between(sets: SetFormat[S], before: S, after: S) -> Change:
    changed, orders = list[CardChange](), dict[str, list[str]]()
    for pile in sets.piles:
        old, new = _by_id(getattr(before, pile)), _by_id(getattr(after, pile))
        if list(old) != list(new)[: len(old)]:
            orders[pile] = list(old)
        for key, card in (old | new).items():
            if key not in old:
                changed.append(CardChange(pile, key, card.name, "added", {}))
            elif key not in new:
                changed.append(CardChange(pile, key, card.name, "deleted", fields_of(card)))
            elif card != old[key]:
                now = fields_of(card)
                was = {
                    name: each for name, each in fields_of(old[key]).items() if each != now[name]
                }
                changed.append(CardChange(pile, key, card.name, "edited", was))
    # A renamed card goes before those that only mention it, so that lists are headed by it.
    changed.sort(key=lambda each: "name" not in each.before)
    return Change(cards=tuple(changed), orders=orders)


def undone(sets: SetFormat[S], cards: S, change: Change) -> S:
    """Puts back only what the change touched, so undoing it twice is the same as once."""
    piles = {pile: _by_id(getattr(cards, pile)) for pile in sets.piles}
    for each in change.cards:
        pile = piles[each.pile]
        if each.what == "added":
            pile.pop(each.card, None)
        elif each.what == "deleted":
            pile.setdefault(each.card, card_from(sets, each.pile, each.before))
        elif each.card in pile:
            pile[each.card] = card_from(sets, each.pile, fields_of(pile[each.card]) | each.before)
    ordered = {name: _in_order(pile, change.orders.get(name, ())) for name, pile in piles.items()}
    return replace(cards, **ordered)


def joined(first: Change, second: Change) -> Change:
    """Two edits as one, whose undoing goes back to before the first."""
    cards = {(each.pile, each.card): each for each in first.cards}
    for each in second.cards:
        earlier = cards.get((each.pile, each.card), each)
        cards[each.pile, each.card] = replace(each, before=each.before | earlier.before)
    return replace(second, number=first.number, cards=tuple(cards.values()))


def _by_id(cards: Iterable[Any]) -> dict[str, Any]:
    """An unfinished set may use one id twice; the later cards then get a numbered key."""
    found, seen = {}, Counter[str]()
    for card in cards:
        found[f"{card.id}\n{seen[card.id]}" if seen[card.id] else card.id] = card
        seen[card.id] += 1
    return found


def _in_order(cards: Mapping[str, Any], order: Iterable[str]) -> tuple[Any, ...]:
    """Cards that the order does not list stay at the end."""
    return tuple(cards[key] for key in dict.fromkeys((*order, *cards)) if key in cards)
