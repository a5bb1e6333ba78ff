"""A plain Kemono player: it takes skills on a whim and votes on what it has seen and heard."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from kemonoke.bots.kemono_talk import hearsay, next_statement
from kemonoke.core.game import Said
from kemonoke.games.kemono.game import Kemono
from kemonoke.games.kemono.view import KemonoView, ballot_text

WORLDS = 24


def pause(view: KemonoView, rng: Random) -> float:
    """Seconds before acting. Only public things count, so that a delay gives nothing away."""
    if view.phase == "skills" and view.ask is None:
        return rng.uniform(8, 24)  # People get the first choice of skills.
    return rng.uniform(1, 3)


class EasyBot:
    def __init__(self, game: Kemono) -> None:
        self._game = game

    def act(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        if not legal:
            return next_statement(view, talk, self._game.rules.cards)
        if view.phase == "vote":
            return self._game.parse_action(ballot_text(self._ballot(view, talk, rng)))
        by_skill: dict[str, list[int]] = {}
        for action in legal:
            if use := self._game.rules.uses.get(action):
                by_skill.setdefault(use.skill.id, []).append(action)
        return rng.choice(rng.choice(list(by_skill.values())) if by_skill else legal)

    def _ballot(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> int | None:
        assert view.identity is not None
        others = [seat for seat in range(len(view.players)) if seat != view.seat]
        rng.shuffle(others)
        suspicion: Counter[int] = Counter()
        peaceful = 0
        for _ in range(WORLDS):
            world = self._game.sample(view, rng)
            raccoons = [seat for seat in others if world.identity(seat).role == "raccoon"]
            suspicion.update(raccoons)
            peaceful += not raccoons

        rumours, for_peace = hearsay(view, talk, self._game.rules.cards)
        if view.identity.role != "raccoon" and peaceful > WORLDS * (0.25 if for_peace else 0.5):
            return None
        if view.identity.team == "raccoon":
            return min(others, key=suspicion.__getitem__)
        return max(others, key=lambda seat: suspicion[seat] + rumours[seat] * WORLDS / 4)
