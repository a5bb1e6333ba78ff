"""What a bot says when it may lie: a story drawn from its strategy, which it then keeps to."""

from collections.abc import Iterable, Sequence
from random import Random

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.evidence import looked_at
from kemonoke.games.kemono.bots.inference.worlds import Hand
from kemonoke.games.kemono.bots.stories import hand_stories, look_stories, setting_for
from kemonoke.games.kemono.bots.strategy import Strategy
from kemonoke.games.kemono.bots.voting_with_others import ballots_among
from kemonoke.games.kemono.bots.which_statement_to_make import Believer, Speaker
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import Role
from kemonoke.games.kemono.rules.talk_notes import own_claim
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.timeline import Look
from kemonoke.games.kemono.rules.view import KemonoView


class Bluffer(Speaker):
    def __init__(
        self,
        game: Kemono,
        view: KemonoView,
        talk: Sequence[Said],
        believe: Believer,
        rng: Random,
        effort: Effort,
        strategy: Strategy,
    ) -> None:
        super().__init__(game, view, talk, believe, rng, effort)
        self._strategy = strategy

    def _cards_seen(self, look: Look) -> list[str]:
        """Always sorted, or the order would tell a lie from the truth."""
        seen, role = tuple(super()._cards_seen(look)), self._identity.role
        stories = look_stories(self._game.config, self._strategy, role, looked_at(look), seen)
        return list(self._drawn((cards, chance) for _, cards, chance in stories))

    def _own_role(self) -> Role:
        return self._game.config.identity_of(self._own_hand()).role

    def _own_hand(self) -> Hand:
        config, testimony = self._game.config, Testimony(self._view, self._talk)
        setting = setting_for(config, testimony, self._seat)
        stories = hand_stories(config, self._strategy, setting, self._view.hand)
        hands = kept = [(hand, chance) for _, hand, chance in stories]
        if (claim := own_claim(config, testimony, self._seat)) and not claim.stale:
            kept = [
                (hand, chance)
                for hand, chance in hands
                if claim.role in (None, config.identity_of(hand).role) and claim.cards in ((), hand)
            ]
        return self._drawn(kept or hands)

    def _suspect(self) -> int | None:
        """Proposes what a player with its story would, unless that is its own worst ballot.

        A cow needs a vote, so it never proposes abstaining.
        """
        if self._identity.role == "citizen":
            return self.ballots()[0]
        ranked = self.ballots(as_public=True)
        if self._identity.role == "cow":
            return next(seat for seat in ranked if seat is not None)
        safe = self.ballots()[:-1]
        return next(seat for seat in ranked if seat is None or seat in safe)

    def ballots(self, *, as_public: bool = False) -> list[int | None]:
        belief = self._believe(self._view, self._talk, as_public=as_public)
        return ballots_among(belief, self._view, self._talk, self._rng, self._effort)

    def _drawn(self, choices: Iterable[tuple[Hand, float]]) -> Hand:
        hands, chances = zip(*choices, strict=True)
        drawn: Hand = self._rng.choices(hands, chances)[0]
        return drawn
