"""Weighted guesses at the deal, in which a card stays unknown until evidence concerns it.

Each dealt card is a slot. While there are few enough guesses they are exact. Beyond that they are
thinned at random, in a way that keeps every chance right on average.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from math import fsum, prod
from random import Random
from typing import Final, NamedTuple

from kemonoke.games.kemono.bots.budget import Budget

# Evidence rules out most ways to fill a hand, so more are tried than will be kept.
OVERSAMPLING: Final = 2
# The ways to fill more slots than this are too many to list.
MAX_SLOTS_LISTED: Final = 2

Slots = tuple[int, ...]
Faces = tuple[str | None, ...]


class Guess(NamedTuple):
    piles: tuple[Slots, ...]
    lifted: tuple[tuple[int, int], ...]
    """(pile, slot) for each card that a skill is holding."""
    noted: tuple[Slots, ...]
    """The slots that each piece of evidence was about."""
    faces: Faces
    liars: frozenset[int]

    def slots(self, notes: Iterable[int]) -> Slots:
        return tuple([slot for note in notes for slot in self.noted[note]])

    def cards(self, slots: Slots) -> tuple[str, ...]:
        return tuple(sorted([face for slot in slots if (face := self.faces[slot])]))


Branches = Iterable[tuple[Guess, float]]


class WeightedGuesses:
    def __init__(
        self, deck: Sequence[str], first: Guess, max_guesses: int, rng: Random, budget: Budget
    ) -> None:
        self._budget = budget
        self.weights = {first: 1.0}
        self._deck = deck
        self._copies = Counter(deck)
        self._max_guesses = max_guesses
        self._rng = rng

    def update(self, branch: Callable[[Guess], Branches]) -> None:
        """Replace each guess by its branches, each with its chance."""
        weights: defaultdict[Guess, float] = defaultdict(float)
        for guess, weight in self.weights.items():
            self._budget.spend(1)
            for after, chance in branch(guess):
                weights[after] += weight * chance
        self.weights = self._thinned(weights) if len(weights) > self._max_guesses else weights

    def showing(self, guess: Guess, slots: Slots, cards: Sequence[str | None]) -> Branches:
        """The guess with these cards in these slots, if it can be. None is any card."""
        faces, chance = guess.faces, 1.0
        for slot, card in zip(slots, cards, strict=True):
            if card is None or faces[slot] == card:
                continue
            if faces[slot] or not (left := self._copies[card] - faces.count(card)):
                return ()
            chance *= left / faces.count(None)
            faces = (*faces[:slot], card, *faces[slot + 1 :])
        return ((_with_faces(guess, faces), chance),)

    def turned_up(self, guess: Guess, slots: Slots, oversampling: int) -> Branches:
        """Ways to fill the slots: all of them if they are few, or else a random sample.

        The sample is `oversampling` times this guess's share of the guesses that may be kept.
        """
        down = tuple({slot: 0 for slot in slots if guess.faces[slot] is None})
        if not down:
            return ((guess, 1.0),)
        tries = max(1, oversampling * self._max_guesses // len(self.weights))
        if len(self._copies) ** len(down) <= tries:
            return self._every_way(guess, down)
        unseen, ways = list(self._deck), []
        for face in filter(None, guess.faces):
            unseen.remove(face)
        for _ in range(tries):
            faces, left = list(guess.faces), unseen.copy()
            for slot in down:
                faces[slot] = left.pop(int(self._rng.random() * len(left)))
            ways.append((_with_faces(guess, tuple(faces)), 1 / tries))
        return ways

    def weigh(self, notes: tuple[int, ...], likelihood: Callable[[tuple[str, ...]], float]) -> None:
        """Turns up the noted cards, and weighs each guess by the likelihood of them, sorted.

        When not every way can be tried, the likelier ways are tried more often.
        """
        tries = max(1, OVERSAMPLING * self._max_guesses // max(1, len(self.weights)))
        likelihood = cache(likelihood)

        @cache
        def listed(known: Faces) -> tuple[list[tuple[tuple[str, ...], float, int]], list[float]]:
            ways = [
                (cards, likely, prod([self._copies[card] for card in cards]))
                for cards in product(*([face] if face else self._copies for face in known))
                if (likely := likelihood(tuple(sorted(cards))))
            ]
            return ways, list(accumulate(likely * copies for _, likely, copies in ways))

        def branch(guess: Guess) -> Branches:
            slots = guess.slots(notes)
            if len(slots) > MAX_SLOTS_LISTED:
                turned = self.turned_up(guess, slots, OVERSAMPLING)
                return [(way, chance * likelihood(way.cards(slots))) for way, chance in turned]
            ways, sums = listed(tuple([guess.faces[slot] for slot in slots]))
            if len(ways) <= tries:
                tried = [(cards, likely) for cards, likely, _ in ways]
            else:
                gap, start = sums[-1] / tries, self._rng.random()
                drawn = (
                    ways[bisect(sums, (start + n) * gap, 0, len(ways) - 1)] for n in range(tries)
                )
                tried = [(cards, gap / copies) for cards, _, copies in drawn]
            return [
                (shown, chance * weight)
                for cards, weight in tried
                for shown, chance in self.showing(guess, slots, cards)
            ]

        self.update(branch)

    def _every_way(self, guess: Guess, down: Slots) -> Iterator[tuple[Guess, float]]:
        if not down:
            yield guess, 1.0
            return
        for card in self._copies:
            for shown, chance in self.showing(guess, down[:1], (card,)):
                for way, rest in self._every_way(shown, down[1:]):
                    yield way, chance * rest

    def _thinned(self, weights: dict[Guess, float]) -> dict[Guess, float]:
        """Keeps the heavy guesses, and resamples the light ones: one for each unit of weight."""
        unit = fsum(weights.values()) / self._max_guesses
        kept, carried = {}, self._rng.random() * unit
        for guess, weight in weights.items():
            if weight >= unit:
                kept[guess] = weight
            elif (carried := carried + weight) >= unit:
                kept[guess], carried = unit, carried - unit
        return kept


def _with_faces(guess: Guess, faces: Faces) -> Guess:
    return Guess(guess.piles, guess.lifted, guess.noted, faces, guess.liars)
