"""Weighs claims as the credulous bots do: a speaker is truthful throughout, or says anything."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from math import prod
from typing import Final

from kemonoke.games.kemono.bots.budget import Budget
from kemonoke.games.kemono.bots.inference.card_tracking import CardTracker, TrackedClaim
from kemonoke.games.kemono.bots.inference.deals import OVERSAMPLING, Branches, Guess
from kemonoke.games.kemono.bots.inference.evidence import Claim
from kemonoke.games.kemono.bots.inference.weighing import Inference
from kemonoke.games.kemono.rules.round_config import RoundConfig

# How much more often than the deal would give it a liar claims a citizen's hand, and any other
# hand.
LIAR_BIAS: Final = (1.5, 0.4)
LIAR_ROLE_CLAIMS: Final[Mapping[str, float]] = {
    "citizen": 0.8,
    "raccoon": 0.1,
    "cow": 0.06,
    "fennec": 0.04,
}


@dataclass(frozen=True, slots=True)
class Trust:
    """The chance that a speaker lies, if a citizen and if not."""

    citizen: float
    other: float


class ByTrust(Inference):
    def __init__(
        self, config: RoundConfig, seat: int | None, max_guesses: int, budget: Budget, trust: Trust
    ) -> None:
        super().__init__(config, seat, max_guesses, budget)
        self._trust = trust
        # The rate of lying that is assumed until a speaker's cards are guessed. `_lying_correction`
        # then replaces it with the rate for their role.
        self._usual_lying = (2 * trust.citizen + trust.other) / 3

    def _weigh(self, tracker: CardTracker) -> Callable[[Guess], float]:
        update = self._guesses.update
        by_speaker: defaultdict[int, list[TrackedClaim]] = defaultdict(list)
        for heard in sorted(tracker.claims, key=lambda heard: heard.claim.seat != self._seat):
            by_speaker[heard.claim.seat].append(heard)
        for seat, said in by_speaker.items():
            story = prod(self._chance_as_lie(heard.claim) for heard in said)
            update(partial(self._weigh_speaker, seat, said, story))
        for answer in tracker.answers:
            self._weigh_answer(answer)
        for heard in tracker.claims:
            if heard.claim.role:
                update(partial(self._weigh_role, heard))
        hands = [
            (seat, {heard.hand for heard in said})
            for seat, said in by_speaker.items()
            if seat != self._seat
        ]
        return lambda guess: prod([self._lying_correction(guess, *each) for each in hands])

    def _weigh_speaker(
        self, seat: int, said: list[TrackedClaim], story: float, guess: Guess
    ) -> Branches:
        lying = 0 if seat == self._seat else self._usual_lying
        truthful: Branches = [(guess, 1 - lying)]
        for heard in said:
            if heard.claim.cards:
                truthful = [
                    (shown, so_far * chance)
                    for earlier, so_far in truthful
                    for shown, chance in self._as_claimed(earlier, heard)
                ]
        yield from truthful
        if lying:
            yield Guess(*guess[:-1], guess.liars | {seat}), lying * story

    def _as_claimed(self, guess: Guess, heard: TrackedClaim) -> Branches:
        slots, cards = guess.slots(heard.subject), heard.claim.cards
        if len(cards) == len(slots):
            for order in dict.fromkeys(permutations(cards)):
                yield from self._guesses.showing(guess, slots, order)
        elif len(cards) < len(slots):
            for shown, chance in self._guesses.turned_up(guess, slots, OVERSAMPLING):
                if all(shown.cards(slots).count(card) >= cards.count(card) for card in cards):
                    yield shown, chance

    def _chance_as_lie(self, claim: Claim) -> float:
        """The chance that a liar would say just this."""
        if claim.role:
            return LIAR_ROLE_CLAIMS[claim.role]
        deck, cards = self._deck, claim.cards
        dealt = len({*permutations(cards)}) * prod(deck.count(card) / len(deck) for card in cards)
        return dealt if claim.sights else dealt * LIAR_BIAS[self._role_of(cards) != "citizen"]

    def _weigh_role(self, heard: TrackedClaim, guess: Guess) -> Branches:
        if heard.claim.seat in guess.liars:
            return ((guess, 1),)
        hand = guess.noted[heard.hand]
        ways = self._guesses.turned_up(guess, hand, OVERSAMPLING)
        return (way for way in ways if self._role_of(way[0].cards(hand)) == heard.claim.role)

    def _lying_correction(self, guess: Guess, seat: int, hands: set[int]) -> float:
        """`hands` are those that the speaker held as they spoke."""
        roles = {self._role_of(guess.cards(guess.noted[hand])) for hand in hands}
        lying = self._trust.citizen if roles == {"citizen"} else self._trust.other
        usual = self._usual_lying
        return lying / usual if seat in guess.liars else (1 - lying) / (1 - usual)
