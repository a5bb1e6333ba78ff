"""A set while it is being made. It may be saved with problems, but not played with them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.pictures import MAX_PICTURES, STORED_NAME
from kemonoke.formats.set_files import round_trip
from kemonoke.formats.set_format import Pile, S, SetFormat
from kemonoke.formats.sheet import column_name


@dataclass(frozen=True, slots=True)
class Problem:
    pile: str | None
    card: str | None
    """None for a problem of the whole set."""
    text: Localized


def problems_of(sets: SetFormat[S], cards: S) -> list[Problem]:
    listed = [(pile, card.id) for pile, card in sets.cards_in(cards)]
    found = [
        Problem(*listed[index], column_name(sets.columns, column) + ": " + problem)
        for index, column, problem in cards.problems()
    ]
    shortage = sets.shortage(cards)
    return [Problem(None, None, shortage), *found] if shortage else found


def check_playable(sets: SetFormat[S], cards: S) -> None:
    if problems := problems_of(sets, cards):
        raise KemonokeError(*(each.text for each in problems), code="draft")


def pile_named(sets: SetFormat[S], pile: str) -> Pile:
    if pile not in sets.piles:
        raise KemonokeError(f"this set has no {pile}")
    return sets.piles[pile]


def card_in(sets: SetFormat[S], cards: S, pile: str, card: str) -> Any:
    pile_named(sets, pile)
    return next((each for each in getattr(cards, pile) if each.id == card), None)


def as_stored(sets: SetFormat[S], cards: S, pile: str, card: object) -> Any:
    """The card as read back from its row, so that every saved set can be exported."""
    alone = replace(sets.context_for(cards, card), **{pile: (card,)})
    try:
        [read] = getattr(round_trip(sets, alone), pile)
    except KemonokeError as error:
        raise KemonokeError(*_causes(sets, cards, pile, card, error.messages)) from None
    return read


def _causes(
    sets: SetFormat[S], cards: S, pile: str, card: Any, unread: Iterable[Localized]
) -> Iterator[Localized]:
    """An owner who chose from menus never saw the row's text, so the parser's complaint about it
    would mean nothing to them. The rule that the same column breaks is given instead."""
    others = (each for each in getattr(cards, pile) if each.id != card.id)
    problems = problems_of(sets, replace(cards, **{pile: (card, *others)}))
    broken = [each.text for each in problems if (each.pile, each.card) == (pile, card.id)]
    for message in unread:
        column = message.en.partition(": ")[0]
        yield from [each for each in broken if each.en.startswith(f"{column}: ")] or [message]


def with_card(sets: SetFormat[S], cards: S, pile: str, card: object) -> S:
    """The card replaces the one with its id, or else goes at the end."""
    pile_named(sets, pile)
    read, earlier = as_stored(sets, cards, pile, card), getattr(cards, pile)
    at = next((n for n, each in enumerate(earlier) if each.id == read.id), len(earlier))
    changed = replace(cards, **{pile: (*earlier[:at], read, *earlier[at + 1 :])})
    check_growth(sets, cards, changed)
    return changed


def check_growth(sets: SetFormat[S], before: S, after: S) -> None:
    for name, pile in sets.piles.items():
        if len(getattr(after, name)) > max(pile.max_cards, len(getattr(before, name))):
            raise KemonokeError(Localized("このセットはいっぱいです", "this set is full"))
    check_picture_count(sets, after)


def without_card(sets: SetFormat[S], cards: S, pile: str, card: str) -> S:
    pile_named(sets, pile)
    return replace(cards, **{pile: tuple(each for each in getattr(cards, pile) if each.id != card)})


def face_of(sets: SetFormat[S], cards: S, card: str) -> Any:
    return next((face for face in sets.faces(cards) if face.id == card), None)


def pictures_named(sets: SetFormat[S], cards: S) -> dict[str, str]:
    """Each picture that the set names, with the name of a card that uses it."""
    return {
        card.picture: card.name
        for _, card in sets.cards_in(cards)
        if getattr(card, "picture", None)
    }


def uploaded_pictures(sets: SetFormat[S], cards: S) -> list[str]:
    return sorted(filter(STORED_NAME.fullmatch, pictures_named(sets, cards)))


def check_picture_count(sets: SetFormat[S], cards: S) -> None:
    if len(pictures_named(sets, cards)) > MAX_PICTURES:
        raise KemonokeError(
            Localized(f"絵は{MAX_PICTURES}枚までです", f"a set has at most {MAX_PICTURES} pictures")
        )
