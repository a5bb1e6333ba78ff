"""Quick guesses at the cards, for when the round's history is too much to follow.

They fit the viewer's own hand and, as far as a short search finds, each answer that was given about
hands which have not changed since.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import Final

from kemonoke.games.kemono.rules import events, facts
from kemonoke.games.kemono.rules.events import CENTRE, Question
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.view import KemonoView

DEALS: Final = 8
MAX_SWAPS: Final = 200
MAX_ANSWERS: Final = 14

Pile = tuple[str, ...]
Piles = tuple[Pile, ...]
"""The hands, the centre and the discards."""


def rough_deals(config: RoundConfig, view: KemonoView, *, as_public: bool) -> list[Piles]:
    centre = (int(position in view.centre) for position in CENTRE)
    sizes = (*(player.cards for player in view.players), *centre, view.discards)
    answers = tuple(islice(_standing_answers(view, as_public=as_public).items(), MAX_ANSWERS))
    seat, hand = (None, ()) if as_public else (view.seat, view.hand)
    return _deals(config, sizes, seat, hand, answers)


def _standing_answers(view: KemonoView, *, as_public: bool) -> Mapping[Question, str]:
    """The latest comes first."""
    found: dict[Question, str] = {}
    unchanged: set[events.Place] = set(range(len(view.players)))
    for event in reversed(view.history):
        if isinstance(event, events.Moved):
            unchanged -= {event.place, event.to}
        elif isinstance(event, events.Gathered):
            unchanged -= set(event.places)
        elif isinstance(event, events.Told) and event.answer is not None:
            may_count = event.to is None or not as_public
            if may_count and unchanged.issuperset(event.question.seats):
                found.setdefault(event.question, event.answer)
    return found


@lru_cache(maxsize=16)
def _deals(
    config: RoundConfig,
    sizes: tuple[int, ...],
    seat: int | None,
    hand: Pile,
    answers: tuple[tuple[Question, str], ...],
) -> list[Piles]:
    @cache
    def fits(number: int, *hands: Pile) -> bool:
        question, answer = answers[number]
        cards = [[config.cards[card] for card in each] for each in hands]
        return facts.answer(question, cards) == answer

    def misfits(piles: list[list[str]]) -> int:
        return sum(
            not fits(number, *[tuple(piles[asked]) for asked in question.seats])
            for number, (question, _) in enumerate(answers)
        )

    rng, unseen, found = Random(0), list(config.options.deck), []
    for card in hand:
        unseen.remove(card)
    slots = [(pile, at) for pile, size in enumerate(sizes) if pile != seat for at in range(size)]
    for _ in range(DEALS):
        cards = iter(rng.sample(unseen, len(unseen)))
        piles = [list(hand if n == seat else islice(cards, size)) for n, size in enumerate(sizes)]
        wrong = misfits(piles)
        for _ in range(MAX_SWAPS):
            if not wrong or len(slots) < 2:
                break
            swapped = _swapped(piles, *rng.sample(slots, 2))
            if (now_wrong := misfits(swapped)) <= wrong:
                piles, wrong = swapped, now_wrong
        found.append(tuple(tuple(sorted(pile)) for pile in piles))
    return found


def _swapped(
    piles: list[list[str]], one: tuple[int, int], other: tuple[int, int]
) -> list[list[str]]:
    (here, at), (there, other_at) = one, other
    swapped = [pile.copy() for pile in piles]
    swapped[here][at], swapped[there][other_at] = piles[there][other_at], piles[here][at]
    return swapped
