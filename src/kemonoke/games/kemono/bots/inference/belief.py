"""What one seat should believe about the deal, from what it saw and what it was told.

Each speaker has either told the truth throughout, or said whatever suited them.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import permutations
from math import prod
from random import Random
from typing import Final, NamedTuple

from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.card_tracking import (
    STOCK,
    CardTracker,
    TrackedAnswer,
    TrackedClaim,
    places,
    undealt,
)
from kemonoke.games.kemono.bots.inference.deals import Branches, Guess, Slots, WeightedGuesses
from kemonoke.games.kemono.bots.inference.evidence import (
    Claim,
    Evidence,
    evidence_in,
    latest_opinions,
)
from kemonoke.games.kemono.rules import facts
from kemonoke.games.kemono.rules.events import Place, Told
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role, identity
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.view import KemonoView

Hand = tuple[str, ...]


class World(NamedTuple):
    piles: tuple[Hand, ...]
    """The hands, the centre and the discards."""
    lifted: tuple[tuple[Place, str], ...]
    roles: tuple[Role, ...]


Belief = dict[World, float]


@dataclass(frozen=True, slots=True)
class Trust:
    """The chance that a speaker lies, if a citizen and if not."""

    citizen: float
    other: float


DEFAULT_MAX_GUESSES: Final = 150
CREDULOUS: Final = Trust(0.02, 0.02)
WARY: Final = Trust(0.04, 0.75)
# How much more often than the deal would give it a liar claims a citizen's hand, and any other
# hand.
LIAR_BIAS: Final = (1.5, 0.4)
LIAR_ROLE_CLAIMS: Final[Mapping[str, float]] = {
    "citizen": 0.8,
    "raccoon": 0.1,
    "cow": 0.06,
    "fennec": 0.04,
}
# How much likelier a citizen's opinion is when it is right.
RIGHT_OPINION_ODDS: Final = 1.6
# A skill's answer rules out most ways to fill a hand, so more are tried than will be kept.
OVERSAMPLING: Final = 2


def believe(
    game: Kemono,
    view: KemonoView,
    talk: Sequence[Said],
    trust: Trust,
    max_guesses: int,
    *,
    as_public: bool = False,
) -> Belief:
    """Each possible world and its chance; exact if it needs at most `max_guesses` guesses.

    The same evidence always gives the same belief. With `as_public`, it ignores what only this seat
    knows, and takes the seat's own statements as true.
    """
    others = [said for said in talk if said.seat != view.seat]
    for room, heard in (
        (max_guesses, talk if as_public else others),
        (8 * max_guesses, others),
        (8 * max_guesses, ()),
    ):
        evidence = evidence_in(view, heard, in_public=as_public)
        if worlds := _worlds(game.config, view.seat, evidence, trust, room):
            opinions = latest_opinions(others)
            agreement = cache(partial(_agreement, opinions))
            return _normalised({w: weight * agreement(w.roles) for w, weight in worlds.items()})
    # Every guess was ruled out, as can happen after shuffles. Sampled worlds at least fit the view.
    rng, role_of = Random(0), role_finder(game.config)
    samples = [game.sample(view, rng).zones for _ in range(8)]
    return _normalised({_world(tuple(c.piles.values()), c.lifted, role_of): 1.0 for c in samples})


def chances_of(belief: Belief, role: Role) -> list[float]:
    """For each seat, the chance that it has the role."""
    seats = range(len(next(iter(belief)).roles))
    return [sum(w for world, w in belief.items() if world.roles[seat] == role) for seat in seats]


@lru_cache(maxsize=16)
def _worlds(
    config: RoundConfig, seat: int | None, evidence: Evidence, trust: Trust, max_guesses: int
) -> Belief:
    return _Inference(config, seat, trust, max_guesses).worlds(evidence)


@lru_cache(maxsize=16)
def role_finder(config: RoundConfig) -> Callable[[Hand], Role]:
    @cache
    def role_of(hand: Hand) -> Role:
        """In mid-skill a hand may be empty, or too large."""
        return (
            identity([config.cards[card] for card in hand[:MAX_HAND_SIZE]]).role
            if hand
            else "citizen"
        )

    return role_of


def _world(
    piles: tuple[Hand, ...], lifted: tuple[tuple[Place, str], ...], role_of: Callable[[Hand], Role]
) -> World:
    return World(piles, lifted, tuple(map(role_of, piles[: -len(places(0))])))


class _Inference:
    def __init__(
        self, config: RoundConfig, seat: int | None, trust: Trust, max_guesses: int
    ) -> None:
        self._config = config
        self._deck = config.options.deck
        self._seat = seat
        self._trust = trust
        self._role_of = role_finder(config)
        self._guesses = WeightedGuesses(
            self._deck, undealt(config.players, len(self._deck)), max_guesses, Random(0)
        )
        # The rate of lying that is assumed until a speaker's cards are guessed. `_lying_correction`
        # then replaces it with the rate for their role.
        self._usual_lying = (2 * trust.citizen + trust.other) / 3

    def worlds(self, evidence: Evidence) -> Belief:
        """Applies the most telling evidence first, so that thinning the guesses loses least."""
        tracker, update = (
            CardTracker(self._guesses, self._config.players, evidence),
            self._guesses.update,
        )
        by_speaker: defaultdict[int, list[TrackedClaim]] = defaultdict(list)
        for heard in sorted(tracker.claims, key=lambda heard: heard.claim.seat != self._seat):
            by_speaker[heard.claim.seat].append(heard)
        for seat, said in by_speaker.items():
            story = prod(self._chance_as_lie(heard.claim) for heard in said)
            update(partial(self._weigh_speaker, seat, said, story))
        for answer in tracker.answers:
            update(partial(self._weigh_answer, answer, cache(partial(self._fits, answer.told))))
        for heard in tracker.claims:
            if heard.claim.role:
                update(partial(self._weigh_role, heard))
        every_slot = tuple(range(len(self._deck)))
        update(lambda guess: self._guesses.turned_up(guess, every_slot, 1))

        hands = [
            (seat, {heard.hand for heard in said})
            for seat, said in by_speaker.items()
            if seat != self._seat
        ]
        named, worlds = places(self._config.players), defaultdict[World, float](float)
        for guess, weight in self._guesses.weights.items():
            lifted = tuple([(named[pile], guess.cards((slot,))[0]) for pile, slot in guess.lifted])
            world = _world(tuple(map(guess.cards, guess.piles[:STOCK])), lifted, self._role_of)
            worlds[world] += weight * prod([self._lying_correction(guess, *each) for each in hands])
        return worlds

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
        slots, cards = _slots(guess, heard.subject), heard.claim.cards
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

    def _weigh_answer(
        self, answer: TrackedAnswer, fits: Callable[..., bool], guess: Guess
    ) -> Branches:
        hands = [guess.noted[note] for note in answer.hands]
        ways = self._guesses.turned_up(guess, _slots(guess, answer.hands), OVERSAMPLING)
        return [way for way in ways if fits(*map(way[0].cards, hands))]

    def _fits(self, told: Told, *hands: Hand) -> bool:
        cards = [[self._config.cards[card] for card in hand] for hand in hands]
        return facts.answer(told.question, cards) == told.answer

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


def _slots(guess: Guess, notes: tuple[int, ...]) -> Slots:
    return tuple([slot for note in notes for slot in guess.noted[note]])


def _agreement(opinions: dict[int, tuple[str, int | None]], roles: tuple[Role, ...]) -> float:
    def is_right(verb: str, seat: int | None) -> bool:
        if seat is None:
            return "raccoon" not in roles
        return (roles[seat] == "raccoon") == (verb == "suspect")

    heeded = [is_right(*said) for seat, said in opinions.items() if roles[seat] == "citizen"]
    return prod(
        2 * (RIGHT_OPINION_ODDS if right else 1) / (RIGHT_OPINION_ODDS + 1) for right in heeded
    )


def _normalised(weights: Mapping[World, float]) -> Belief:
    total = sum(weights.values())
    return {world: weight / total for world, weight in weights.items()}
