"""Players who lie when their role calls for it."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.belief import (
    WARY,
    Belief,
    Hand,
    World,
    believe,
    chances_of,
    role_finder,
)
from kemonoke.games.kemono.bots.clues import Look
from kemonoke.games.kemono.bots.cues import Cue
from kemonoke.games.kemono.bots.honest import GUESSES, HonestBot, opinion, seen_in
from kemonoke.games.kemono.bots.plans import Planner
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import Role
from kemonoke.games.kemono.rules.view import KemonoView

# About what one more guess adds to the choice of a skill, which is the slowest decision.
SECONDS_A_GUESS: Final = 0.0004
FEWEST_GUESSES: Final = 16
# Not always, or people would learn to ignore whoever claims to be one.
COW_PLAYS_RACCOON: Final = 0.8
AS_GOOD_AS_CAUGHT: Final = 0.7


class EasyBot(HonestBot):
    """It bluffs, but believes everyone else, and takes skills on a whim."""

    def _statement(self, cue: Cue, view: KemonoView, talk: Sequence[Said], rng: Random) -> str:
        assert view.identity is not None
        if view.identity.role == "citizen" or isinstance(cue, int):
            return super()._statement(cue, view, talk, rng)
        if isinstance(cue, Look):
            return " ".join(["saw", str(cue.place), *self._doctored(cue, view)])
        if cue == "opinion":
            return opinion(self._scapegoat(view, talk, rng))
        cover = self._cover(view, talk, rng)
        return f"role {self._role(cover)}" if cue == "role" else " ".join(["cards", *cover])

    def _doctored(self, look: Look, view: KemonoView) -> list[str]:
        """The raccoon team sees no raccoon's card in a hand."""
        assert view.identity is not None
        cards, seen = self._game.rules.cards, seen_in(look, view)
        citizens = [card for card in view.deck if cards[card].role == "citizen"]
        if view.identity.team != "raccoon" or not isinstance(look.place, int) or not citizens:
            return seen
        harmless = max(citizens, key=citizens.count)
        return [harmless if cards[card].role == "raccoon" else card for card in seen]

    def _cover(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> Hand:
        """A hand that fits all that is public and all that this seat has said.

        It claims cards that nobody else is likely to hold; but a cow that plays a citizen wants to
        be caught out, and claims cards that someone does hold.
        """
        assert view.seat is not None
        assert view.identity is not None
        story = self._story(view, talk)
        is_cow, wanted = view.identity.role == "cow", self._part(view.identity.role, story, rng)
        if not chances_of(story, wanted)[view.seat]:
            # It has been found out, so it will have to call someone a liar.
            story = self._story(view, [said for said in talk if said.seat == view.seat])
        believable: defaultdict[Hand, float] = defaultdict(float)
        for world, weight in story.items():
            believable[world.piles[view.seat]] += weight
        belief, seat = self.belief(view, talk), view.seat

        spare = [(_not_held(world, seat), weight) for world, weight in belief.items()]

        def merit(hand: Hand) -> tuple[bool, float]:
            one, other = hand[0], hand[-1]
            needed = hand.count(one)
            free = sum(w for cards, w in spare if other in cards and cards.count(one) >= needed)
            clashes = is_cow and wanted == "citizen"
            return self._role(hand) == wanted, believable[hand] * (
                1.01 - free if clashes else free + 0.01
            )

        return max(believable, key=merit)

    def _part(self, role: Role, story: Belief, rng: Random) -> Role:
        """Playing the raccoon draws votes: to a cow, or off a raccoon whom all can see."""
        if role == "cow":
            return "raccoon" if rng.random() < COW_PLAYS_RACCOON else "citizen"
        if role == "fennec" and max(chances_of(story, "raccoon")) > AS_GOOD_AS_CAUGHT:
            return "raccoon"
        return "citizen"

    def _scapegoat(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> int | None:
        """What a citizen with its story would propose; but a cow never calls for peace."""
        assert view.identity is not None
        ranked = self._ranked(self._story(view, talk), view, talk, rng)
        if view.identity.role == "cow":
            return next(seat for seat in ranked if seat is not None)
        safe = self._ranked(self.belief(view, talk), view, talk, rng)[:-1]
        return next(seat for seat in ranked if seat is None or seat in safe)

    def _story(self, view: KemonoView, talk: Sequence[Said]) -> Belief:
        return believe(
            self._game, view, talk, self.TRUST, min(self._guesses, GUESSES), pretending=True
        )

    def _role(self, hand: Hand) -> Role:
        return role_finder(self._game.rules)(hand)


class NormalBot(EasyBot):
    """It also knows that others bluff."""

    TRUST = WARY


class StrongBot(NormalBot):
    """It also plans its skills."""

    def __init__(self, game: Kemono, effort: Effort) -> None:
        super().__init__(game, effort)
        timed = effort.seconds and int(effort.seconds / SECONDS_A_GUESS)
        self._guesses = max(FEWEST_GUESSES, effort.searches if timed is None else int(timed))

    def _step(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | None:
        planner = Planner(self._game, view, talk, self.belief(view, talk), rng)
        if view.ask:
            return planner.best_pick(legal)
        use = planner.best_use(legal)
        return use or next((action for action in legal if action in self._game.consents), None)


def _not_held(world: World, seat: int) -> Hand:
    """The cards that no other player holds."""
    return sum(world.piles[len(world.roles) :], world.piles[seat])
