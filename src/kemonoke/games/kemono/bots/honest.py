"""The fixed baseline: it tells the truth, believes what it is told, and votes for its team.

It takes skills, and makes their picks, at random. Do not tune it.
"""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.ballots import Ballots
from kemonoke.games.kemono.bots.belief import CREDULOUS, Belief, Trust, believe
from kemonoke.games.kemono.bots.clues import Look
from kemonoke.games.kemono.bots.cues import Cue, next_cue
from kemonoke.games.kemono.rules import by_hand
from kemonoke.games.kemono.rules.events import Seen
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import HAND_LIMIT
from kemonoke.games.kemono.rules.view import KemonoView, ballot_text

GUESSES: Final = 150


class HonestBot:
    TRUST: ClassVar[Trust] = CREDULOUS

    def __init__(self, game: Kemono, effort: Effort) -> None:
        self._game = game
        self._guesses = GUESSES

    def act(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        if not legal:
            cue = next_cue(view, talk)
            return None if cue is None else self._statement(cue, view, talk, rng)
        legal = self._readable(view, legal)
        if len(legal) <= 1:
            return next(iter(legal), None)
        if view.phase == "vote":
            ballot = self._ranked(self.belief(view, talk), view, talk, rng)[0]
            return self._game.parse_action(ballot_text(ballot))
        return self._step(view, legal, talk, rng)

    def belief(self, view: KemonoView, talk: Sequence[Said]) -> Belief:
        return believe(self._game, view, talk, self.TRUST, self._guesses)

    def _readable(self, view: KemonoView, legal: Sequence[int]) -> list[int]:
        """A bot cannot read a card's wording, so it resolves none by hand."""
        if view.ask and view.ask.purpose == "by-hand":
            return [self._game.parse_action(by_hand.DONE)]
        uses = self._game.rules.uses
        return [a for a in legal if a not in uses or not uses[a].skill.script.is_by_hand()]

    def _step(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | None:
        by_skill: dict[str, list[int]] = {}
        for action in legal:
            if use := self._game.rules.uses.get(action):
                by_skill.setdefault(use.skill.id, []).append(action)
        return rng.choice(rng.choice(list(by_skill.values())) if by_skill else legal)

    def _statement(self, cue: Cue, view: KemonoView, talk: Sequence[Said], rng: Random) -> str:
        assert view.identity is not None
        match cue:
            case Look():
                return " ".join(["saw", str(cue.place), *seen_in(cue, view)])
            case "role":
                return f"role {view.identity.role}"
            case "cards":
                return " ".join(["cards", *view.hand])
            case "opinion":
                return opinion(self._ranked(self.belief(view, talk), view, talk, rng)[0])
        return f"ask {cue}"

    def _ranked(
        self, belief: Belief, view: KemonoView, talk: Sequence[Said], rng: Random
    ) -> list[int | None]:
        assert view.seat is not None
        return Ballots(view.seat, self._game.seats, talk).ranked(belief, rng)


def seen_in(look: Look, view: KemonoView) -> list[str]:
    """As many of the cards as one statement can name."""
    sights = (view.history[sight] for sight in look.sights)
    return [each.card for each in sights if isinstance(each, Seen) and each.card][:HAND_LIMIT]


def opinion(ballot: int | None) -> str:
    return "abstain" if ballot is None else f"suspect {ballot}"
