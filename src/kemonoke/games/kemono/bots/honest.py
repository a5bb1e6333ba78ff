"""The fixed baseline: it tells the truth, believes what it is told, and votes for its team.

It takes skills, and makes their picks, at random. Do not tune it.
"""

from collections.abc import Sequence
from random import Random

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.belief import CREDULOUS, DEFAULT_MAX_GUESSES, believe
from kemonoke.games.kemono.bots.inference.by_trust import Trust
from kemonoke.games.kemono.bots.inference.worlds import Belief
from kemonoke.games.kemono.bots.strategy import Strategy
from kemonoke.games.kemono.bots.when_to_speak import next_topic
from kemonoke.games.kemono.bots.which_statement_to_make import Speaker
from kemonoke.games.kemono.rules import by_hand
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.view import KemonoView, ballot_text


class HonestBot:
    def __init__(self, game: Kemono, effort: Effort) -> None:
        self._game = game
        self._effort = effort
        self._max_guesses = DEFAULT_MAX_GUESSES
        self._speech: Trust | Strategy = CREDULOUS

    def act(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        if not legal:
            return self._statement(view, talk, rng)
        talk = standing(talk)
        legal = self._without_by_hand(view, legal)
        if len(legal) <= 1:
            return next(iter(legal), None)
        if view.phase == "vote":
            ballot = self._speaker(view, talk, rng).ballots()[0]
            return self._game.parse_action(ballot_text(ballot))
        return self._step(view, legal, talk, rng)

    def belief(self, view: KemonoView, talk: Sequence[Said], *, as_public: bool = False) -> Belief:
        return believe(
            self._game,
            view,
            standing(talk),
            self._speech,
            self._max_guesses,
            as_public=as_public,
            effort=self._effort,
        )

    def _statement(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> str | None:
        topic = next_topic(view, standing(talk))
        return None if topic is None else self._speaker(view, talk, rng).statement(topic)

    def _speaker(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> Speaker:
        return Speaker(self._game, view, standing(talk), self.belief, rng, self._effort)

    def _without_by_hand(self, view: KemonoView, legal: Sequence[int]) -> list[int]:
        """A bot cannot read a card's wording, so it resolves none by hand."""
        if view.ask and view.ask.purpose == "by-hand":
            return [self._game.parse_action(by_hand.DONE)]
        uses = self._game.config.uses
        return [a for a in legal if a not in uses or not uses[a].skill.script.is_by_hand()]

    def _step(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | None:
        by_skill: dict[str, list[int]] = {}
        for action in legal:
            if use := self._game.config.uses.get(action):
                by_skill.setdefault(use.skill.id, []).append(action)
        return rng.choice(rng.choice(list(by_skill.values())) if by_skill else legal)
