"""Weighs guesses at the deal by what was seen. A subclass weighs them by what was said."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from random import Random

from kemonoke.games.kemono.bots.budget import Budget
from kemonoke.games.kemono.bots.inference.card_tracking import (
    STOCK,
    CardTracker,
    TrackedAnswer,
    places,
    undealt,
)
from kemonoke.games.kemono.bots.inference.deals import (
    OVERSAMPLING,
    Branches,
    Guess,
    WeightedGuesses,
)
from kemonoke.games.kemono.bots.inference.evidence import Evidence
from kemonoke.games.kemono.bots.inference.worlds import Belief, World, role_finder, world_of
from kemonoke.games.kemono.rules.contradictions import could_give
from kemonoke.games.kemono.rules.round_config import RoundConfig


class Inference(ABC):
    def __init__(
        self, config: RoundConfig, seat: int | None, max_guesses: int, budget: Budget
    ) -> None:
        """Any claim by `seat` is taken as true."""
        self._config = config
        self._deck = config.options.deck
        self._seat = seat
        self._role_of = role_finder(config)
        self._guesses = WeightedGuesses(
            self._deck, undealt(config.players, len(self._deck)), max_guesses, Random(0), budget
        )

    def worlds(self, evidence: Evidence) -> Belief:
        correction = self._weigh(CardTracker(self._guesses, self._config.players, evidence))
        every_slot = tuple(range(len(self._deck)))
        self._guesses.update(lambda guess: self._guesses.turned_up(guess, every_slot, 1))
        named, worlds = places(self._config.players), defaultdict[World, float](float)
        for guess, weight in self._guesses.weights.items():
            lifted = tuple([(named[pile], guess.cards((slot,))[0]) for pile, slot in guess.lifted])
            world = world_of(tuple(map(guess.cards, guess.piles[:STOCK])), lifted, self._role_of)
            worlds[world] += weight * correction(guess)
        return worlds

    @abstractmethod
    def _weigh(self, tracker: CardTracker) -> Callable[[Guess], float]:
        """Applies the most telling evidence first, so that thinning the guesses loses least.

        Returns the part of a guess's weight that has to wait until all its cards are known.
        """

    def _weigh_answer(self, answer: TrackedAnswer) -> None:
        fits = cache(partial(could_give, self._config, answer.told))

        def branch(guess: Guess) -> Branches:
            hands = [guess.noted[note] for note in answer.hands]
            ways = self._guesses.turned_up(guess, guess.slots(answer.hands), OVERSAMPLING)
            return [way for way in ways if fits(tuple(map(way[0].cards, hands)))]

        self._guesses.update(branch)
