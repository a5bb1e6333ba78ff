"""What a bot says on a topic: the truth, or a lie that suits its role.

A bot makes quick statements, such as "role citizen". `text/words.json` has their wording.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.belief import DEFAULT_MAX_GUESSES, believe
from kemonoke.games.kemono.bots.inference.weighing import Trust
from kemonoke.games.kemono.bots.inference.worlds import Belief, Hand, World, chances_of, role_finder
from kemonoke.games.kemono.bots.when_to_speak import Topic
from kemonoke.games.kemono.bots.whom_to_vote_for import ranked_ballots
from kemonoke.games.kemono.rules.events import Seen
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.talk_notes import own_claim
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.timeline import Look
from kemonoke.games.kemono.rules.view import KemonoView

# How often a cow claims to be a raccoon. If it always did, people would learn to ignore the claim.
COW_PLAYS_RACCOON: Final = 0.8
# A raccoon is as good as caught once the public evidence gives it more than this chance.
AS_GOOD_AS_CAUGHT: Final = 0.7


class Speaker:
    """Chooses one statement for a seat, and always tells the truth."""

    def __init__(
        self,
        game: Kemono,
        view: KemonoView,
        talk: Sequence[Said],
        trust: Trust,
        max_guesses: int,
        rng: Random,
        effort: Effort,
    ) -> None:
        assert view.seat is not None
        assert view.identity is not None
        self._game = game
        self._view = view
        self._seat = view.seat
        self._identity = view.identity
        self._talk = talk
        self._trust = trust
        self._max_guesses = max_guesses
        self._rng = rng
        self._effort = effort

    def statement(self, topic: Topic) -> str:
        match topic:
            case Look():
                return " ".join(["saw", str(topic.place), *self._cards_seen(topic)])
            case "role":
                return f"role {self._own_role()}"
            case "cards":
                return " ".join(["cards", *self._own_hand()])
            case "opinion":
                suspect = self._suspect()
                return "abstain" if suspect is None else f"suspect {suspect}"
        return f"ask {topic}"

    def _cards_seen(self, look: Look) -> list[str]:
        """The cards seen in a look, cut to as many as one statement can name."""
        sights = (self._view.history[sight] for sight in look.sights)
        return [each.card for each in sights if isinstance(each, Seen) and each.card][
            :MAX_HAND_SIZE
        ]

    def _own_role(self) -> Role:
        return self._identity.role

    def _own_hand(self) -> Hand:
        return self._view.hand

    def _suspect(self) -> int | None:
        """The seat to accuse, or None to propose that everyone abstains."""
        return self._ballots(self._belief())[0]

    def _belief(self) -> Belief:
        return believe(
            self._game, self._view, self._talk, self._trust, self._max_guesses, effort=self._effort
        )

    def _ballots(self, belief: Belief) -> list[int | None]:
        return ranked_ballots(belief, self._view, self._talk, self._rng, self._effort)


class Bluffer(Speaker):
    """Tells the truth as a citizen, and keeps to a cover story in any other role."""

    def _cards_seen(self, look: Look) -> list[str]:
        """The raccoon team reports a raccoon card in a hand as the commonest citizen card."""
        cards, seen = self._game.config.cards, super()._cards_seen(look)
        citizens = [card for card in self._view.deck if cards[card].role == "citizen"]
        if self._identity.team != "raccoon" or not isinstance(look.place, int) or not citizens:
            return seen
        harmless = max(citizens, key=citizens.count)
        return [harmless if cards[card].role == "raccoon" else card for card in seen]

    def _own_role(self) -> Role:
        return role_finder(self._game.config)(self._own_hand())

    def _own_hand(self) -> Hand:
        return super()._own_hand() if self._identity.role == "citizen" else self._cover_hand()

    def _suspect(self) -> int | None:
        """Proposes what a citizen with the cover story would, unless that is its worst ballot.

        A cow needs a vote, so it never proposes abstaining.
        """
        if self._identity.role == "citizen":
            return super()._suspect()
        ranked = self._ballots(self._public_belief(self._talk))
        if self._identity.role == "cow":
            return next(seat for seat in ranked if seat is not None)
        safe = self._ballots(self._belief())[:-1]
        return next(seat for seat in ranked if seat is None or seat in safe)

    def _cover_hand(self) -> Hand:
        """A hand to claim that fits all that is public and all that this seat has said.

        It prefers cards that nobody else is likely to hold. A cow that poses as a citizen wants to
        be caught lying, so it prefers cards that someone does hold.
        """
        public, seat = self._public_belief(self._talk), self._seat
        wanted = self._role_to_claim(public)
        if not chances_of(public, wanted)[seat]:
            # The others' statements rule that role out, so it will have to call someone a liar.
            public = self._public_belief([said for said in self._talk if said.seat == seat])
        believable: defaultdict[Hand, float] = defaultdict(float)
        for world, weight in public.items():
            believable[world.piles[seat]] += weight
        spare = [(_not_held_by_others(world, seat), w) for world, w in self._belief().items()]
        wants_a_clash = self._identity.role == "cow" and wanted == "citizen"
        role_of = role_finder(self._game.config)
        if self._role_claimed() and wanted not in map(role_of, believable):
            # It is better to contradict the evidence than itself.
            believable.update(dict.fromkeys(combinations(self._view.deck, len(self._view.hand)), 1))

        def merit(hand: Hand) -> tuple[bool, float]:
            one, other = hand[0], hand[-1]
            needed = hand.count(one)
            free = sum(w for cards, w in spare if other in cards and cards.count(one) >= needed)
            fit = 1.01 - free if wants_a_clash else free + 0.01
            return role_of(hand) == wanted, believable[hand] * fit

        return max(believable, key=merit)

    def _role_to_claim(self, public: Belief) -> Role:
        """Claiming to be a raccoon draws votes. A cow wants them; a fennec, to save a raccoon."""
        role = self._identity.role
        if claimed := self._role_claimed():
            return claimed
        if role == "cow":
            return "raccoon" if self._rng.random() < COW_PLAYS_RACCOON else "citizen"
        if role == "fennec" and max(chances_of(public, "raccoon")) > AS_GOOD_AS_CAUGHT:
            return "raccoon"
        return "citizen"

    def _role_claimed(self) -> Role | None:
        claim = own_claim(self._game.config, Testimony(self._view, self._talk), self._seat)
        return claim.role if claim and not claim.stale else None

    def _public_belief(self, talk: Sequence[Said]) -> Belief:
        """What a spectator who trusted this seat would believe."""
        max_guesses = min(self._max_guesses, DEFAULT_MAX_GUESSES)
        return believe(
            self._game,
            self._view,
            talk,
            self._trust,
            max_guesses,
            as_public=True,
            effort=self._effort,
        )


def _not_held_by_others(world: World, seat: int) -> Hand:
    return sum(world.piles[len(world.roles) :], world.piles[seat])
