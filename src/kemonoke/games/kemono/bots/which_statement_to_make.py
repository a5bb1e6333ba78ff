"""What a truthful bot says on a topic. `bluffing.py` has the lies.

A bot makes quick statements, such as "role citizen". `text/words.json` has their wording, and the
client's `botVoices.ts` has each animal's own.
"""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.worlds import Belief, Hand
from kemonoke.games.kemono.bots.when_to_speak import Topic
from kemonoke.games.kemono.bots.whom_to_vote_for import ranked_ballots
from kemonoke.games.kemono.rules.events import Seen
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.timeline import Look
from kemonoke.games.kemono.rules.view import KemonoView


class Believer(Protocol):
    def __call__(
        self, view: KemonoView, talk: Sequence[Said], *, as_public: bool = False
    ) -> Belief: ...


class Speaker:
    """Chooses one statement for a seat, and always tells the truth."""

    def __init__(
        self,
        game: Kemono,
        view: KemonoView,
        talk: Sequence[Said],
        believe: Believer,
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
        self._believe = believe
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
        return self.ballots()[0]

    def ballots(self, *, as_public: bool = False) -> list[int | None]:
        belief = self._believe(self._view, self._talk, as_public=as_public)
        return ranked_ballots(belief, self._view, self._talk, self._rng, self._effort)
