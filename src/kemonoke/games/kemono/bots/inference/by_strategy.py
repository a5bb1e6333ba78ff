"""Weighs claims by the strategy that the bots themselves speak by.

Some of the chance of every claim is kept for people who play otherwise: those who tell the truth in
any role, and those who claim whatever they like.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import fsum, prod
from typing import Final, NamedTuple, get_args

from kemonoke.games.kemono.bots.budget import Budget
from kemonoke.games.kemono.bots.inference.card_tracking import CardTracker, TrackedClaim
from kemonoke.games.kemono.bots.inference.deals import Guess
from kemonoke.games.kemono.bots.inference.evidence import Claim
from kemonoke.games.kemono.bots.inference.weighing import Inference
from kemonoke.games.kemono.bots.inference.worlds import Hand, role_finder
from kemonoke.games.kemono.bots.stories import hand_stories, hands_dealt, look_stories
from kemonoke.games.kemono.bots.strategy import Strategy
from kemonoke.games.kemono.rules.contradictions import could_give
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.round_config import RoundConfig


class Speakers(NamedTuple):
    """The shares of those who make a claim."""

    by_the_strategy: float
    always_truthful: float
    say_anything: float

    def chance(self, by_the_strategy: float, is_true: bool, at_random: float) -> float:
        return (
            self.by_the_strategy * by_the_strategy
            + self.always_truthful * is_true
            + self.say_anything * at_random
        )


NAMING_CARDS: Final = Speakers(0.82, 0.1, 0.08)
# A bot follows its role with its cards, so a role alone mostly comes from someone else.
NAMING_A_ROLE_ALONE: Final = Speakers(0.3, 0.2, 0.5)

Likelihood = Callable[[Hand], float]


class ByStrategy(Inference):
    def __init__(
        self,
        config: RoundConfig,
        seat: int | None,
        max_guesses: int,
        budget: Budget,
        strategy: Strategy,
    ) -> None:
        super().__init__(config, seat, max_guesses, budget)
        self._strategy = strategy

    def _weigh(self, tracker: CardTracker) -> Callable[[Guess], float]:
        about_hands = defaultdict[int, list[Claim]](list)
        corrections = []
        for heard in sorted(tracker.claims, key=lambda heard: heard.claim.seat != self._seat):
            if heard.claim.sights:
                corrections.append(self._weigh_report(heard))
            else:
                about_hands[heard.hand].append(heard.claim)
        factors = defaultdict[int, list[Likelihood]](list)
        for answer in tracker.answers:
            if len(answer.hands) == 1:
                fits = partial(could_give, self._config, answer.told)
                factors[answer.hands[0]].append(partial(_fitting, fits))
        for hand, said in about_hands.items():
            factors[hand].append(self._likelihood(said))
        for hand, each in factors.items():
            self._guesses.weigh((hand,), partial(_all_of, each))
        for answer in tracker.answers:
            if len(answer.hands) > 1:
                self._weigh_answer(answer)
        return lambda guess: prod([correction(guess) for correction in corrections])

    def _likelihood(self, said: list[Claim]) -> Likelihood:
        if said[0].seat == self._seat:
            return partial(_as_own_word, self._config, said[-1])
        return _chance_of_claiming(self._config, self._strategy, tuple(said))

    def _weigh_report(self, heard: TrackedClaim) -> Callable[[Guess], float]:
        """The speaker's role is not guessed yet: this weighs by all roles, and corrects later."""
        if heard.claim.seat == self._seat:
            self._guesses.weigh(heard.subject, partial(_as_own_word, self._config, heard.claim))
            return lambda _: 1
        by_role = _chance_of_reporting(self._config, self._strategy, heard.claim)

        @cache
        def by_any_role(seen: Hand) -> float:
            return by_role("citizen", seen) + fsum(by_role(role, seen) for role in get_args(Role))

        def correction(guess: Guess) -> float:
            role = self._role_of(guess.cards(guess.noted[heard.hand]))
            seen = guess.cards(guess.slots(heard.subject))
            return by_role(role, seen) / by_any_role(seen)

        self._guesses.weigh(heard.subject, by_any_role)
        return correction


@lru_cache(maxsize=16)
def _chance_of_claiming(
    config: RoundConfig, strategy: Strategy, said: tuple[Claim, ...]
) -> Likelihood:
    """For each hand, the chance that its holder would claim all this of it."""
    setting = said[-1].setting
    assert setting is not None
    speakers = NAMING_CARDS if any(claim.cards for claim in said) else NAMING_A_ROLE_ALONE

    @cache
    def meant(size: int) -> set[Hand]:
        """The hands that the claims describe; after a change of story, the last claim alone."""
        hands = hands_dealt(config.options.deck, size)
        fitting = {hand for hand in hands if _is_true(config, said[-1], hand)}
        return {hand for hand in fitting if all(_is_true(config, c, hand) for c in said)} or fitting

    @cache
    def chance(hand: Hand) -> float:
        if not 1 <= len(hand) <= MAX_HAND_SIZE or not (claimed := meant(len(hand))):
            return 1
        stories = hand_stories(config, strategy, setting, hand)
        told = fsum([chance for _, cards, chance in stories if cards in claimed])
        by_chance = len(claimed) / len(hands_dealt(config.options.deck, len(hand)))
        return speakers.chance(told, hand in claimed, by_chance)

    return chance


@lru_cache(maxsize=16)
def _chance_of_reporting(
    config: RoundConfig, strategy: Strategy, report: Claim
) -> Callable[[Role, Hand], float]:
    """For a role and the cards that it saw, the chance that it would report this."""
    looked_at = report.looked_at
    assert looked_at is not None
    reports = len(hands_dealt(config.options.deck, len(report.cards)))

    @cache
    def chance(role: Role, seen: Hand) -> float:
        is_true = _is_true(config, report, seen)
        stories = look_stories(config, strategy, role, looked_at, seen)
        told = fsum([chance for _, told, chance in stories if told == report.cards])
        if len(report.cards) != len(seen):
            told = is_true  # The strategy has no story for part of a look.
        return NAMING_CARDS.chance(told, is_true, 1 / reports)

    return chance


def _is_true(config: RoundConfig, claim: Claim, cards: Hand) -> bool:
    if claim.role:
        return role_finder(config)(cards) == claim.role
    return all(cards.count(card) >= claim.cards.count(card) for card in claim.cards)


def _as_own_word(config: RoundConfig, claim: Claim, cards: Hand) -> float:
    """Never quite 0, so that a story which cannot be true still leaves some worlds."""
    return 1 if _is_true(config, claim, cards) else 1e-4


def _fitting(fits: Callable[[tuple[Hand]], bool], hand: Hand) -> bool:
    return fits((hand,))


def _all_of(factors: list[Likelihood], hand: Hand) -> float:
    return prod([factor(hand) for factor in factors])
