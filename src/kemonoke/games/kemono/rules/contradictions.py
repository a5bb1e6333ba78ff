"""Finds claims that cannot all be true. Each is one that can be pointed out in a sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

from kemonoke.games.kemono.rules import events, facts
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.testimony import Answer, Pile, Testimony, Word

Hand = tuple[str, ...]


@dataclass(frozen=True)
class Contradiction:
    reason: str
    """As it follows `challenge` or `because` in a statement."""
    seats: tuple[int, ...]
    """At least one of these players has said something false."""


def contradictions_in(config: RoundConfig, testimony: Testimony) -> list[Contradiction]:
    unseen = (Contradiction(f"unseen {seat} {place}", (seat,)) for seat, place in testimony.unseen)
    stories = _Stories(config, testimony.words)
    found = (
        *unseen,
        *stories.changed(),
        *(each for answer in testimony.answers for each in stories.against(answer)),
        *stories.against_each_other(),
        *_too_many_copies(config, testimony),
    )
    return list(dict.fromkeys(found))


def could_give(
    config: RoundConfig, answer: events.Told | events.Seen, hands: tuple[Hand, ...]
) -> bool:
    if isinstance(answer, events.Seen):
        return answer.card in hands[0]
    cards = [[config.cards[card] for card in hand] for hand in hands]
    return facts.answer(answer.question, cards) == answer.answer


class _Stories:
    """For each pile and speaker, the hands that the pile could be if the speaker is truthful."""

    def __init__(self, config: RoundConfig, words: list[Word]) -> None:
        self._config = config
        self._hands: defaultdict[Pile, dict[int, frozenset[Hand]]] = defaultdict(dict)
        for word in dict.fromkeys(words):
            if 1 <= word.pile.size <= MAX_HAND_SIZE:
                told = self._hands[word.pile]
                fitting = self._fitting(word)
                # A word that nothing fits is left to `_too_many_copies`.
                if fitting:
                    told[word.speaker] = told.get(word.speaker, fitting) & fitting

    def changed(self) -> Iterator[Contradiction]:
        for told in self._hands.values():
            for seat, hands in told.items():
                if not hands:
                    yield Contradiction(f"changed {seat}", (seat,))

    def against_each_other(self) -> Iterator[Contradiction]:
        for pile, told in self._hands.items():
            for pair in combinations(filter(told.get, told), 2):
                one, other = sorted(pair, key=lambda seat: (seat == pile.place, seat))
                if told[one].isdisjoint(told[other]):
                    yield Contradiction(f"sighting {one} {other}", (one, other))

    def against(self, answer: Answer) -> Iterator[Contradiction]:
        """Only what players say of their own hands is held against an answer."""
        stories = {
            seat: hands
            for pile in answer.piles
            for seat, hands in self._hands[pile].items()
            if seat == pile.place and hands
        }
        if len(stories) < len(answer.piles):
            return
        told = product(*stories.values())
        if not any(could_give(self._config, answer.event, hands) for hands in told):
            seats = tuple(sorted(stories))
            yield Contradiction(_reason_for(answer.event, seats), seats)

    def _fitting(self, word: Word) -> frozenset[Hand]:
        hands = _hands_with(self._config.options.deck, word.pile.size, word.cards)
        if word.role is None:
            return hands
        return frozenset(hand for hand in hands if self._config.identity_of(hand).role == word.role)


@lru_cache(maxsize=1024)
def _hands_with(deck: tuple[str, ...], size: int, cards: tuple[str, ...]) -> frozenset[Hand]:
    hands = combinations(sorted(deck), size)
    return frozenset(hand for hand in hands if all(hand.count(c) >= cards.count(c) for c in cards))


def _reason_for(event: events.Told | events.Seen, seats: tuple[int, ...]) -> str:
    match event, seats:
        case _, (one, other):
            return f"pair {one} {other}"
        case events.Told(events.Question("sign", _, None), sign), _:
            return f"marker {seats[0]} {sign}"
    return f"answer {seats[0]}"


def _too_many_copies(config: RoundConfig, testimony: Testimony) -> Iterator[Contradiction]:
    """Counts each player's latest word on each pile that is still as it was."""
    current = filter(testimony.is_current, testimony.words)
    latest = {(word.speaker, word.pile): word for word in current if word.cards}
    by_pile: defaultdict[Pile, Counter[str]] = defaultdict(Counter)
    for word in latest.values():
        by_pile[word.pile] |= Counter(word.cards)
    claimed = sum(by_pile.values(), Counter[str]())
    for card in claimed - Counter(config.options.deck):
        seats = tuple(sorted({word.speaker for word in latest.values() if card in word.cards}))
        yield Contradiction(" ".join(["clash", card, *map(str, seats)]), seats)
