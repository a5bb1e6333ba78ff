"""What one seat should believe about the deal, from what it saw and what it was told."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from math import fsum, prod
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.budget import Budget, OutOfBudget, OutOfWork
from kemonoke.games.kemono.bots.inference.by_strategy import ByStrategy
from kemonoke.games.kemono.bots.inference.by_trust import ByTrust, Trust
from kemonoke.games.kemono.bots.inference.evidence import (
    Evidence,
    evidence_in,
    latest_opinions,
)
from kemonoke.games.kemono.bots.inference.rough_deals import rough_deals
from kemonoke.games.kemono.bots.inference.worlds import Belief, World, role_finder, world_of
from kemonoke.games.kemono.bots.stories import settings_in
from kemonoke.games.kemono.bots.strategy import Strategy
from kemonoke.games.kemono.rules.events import Gathered, Moved, Used
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import Role
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.sample import sample
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.view import KemonoView

DEFAULT_MAX_GUESSES: Final = 150
CREDULOUS: Final = Trust(0.02, 0.02)
# How much likelier than a citizen anyone else is to report a look that they never took.
FALSE_WITNESS_ODDS: Final = 18
# Where players talk, those who take skills use them to get rid of raccoon cards.
RACCOON_KEPT_ODDS: Final = 0.55
# How much likelier a citizen's opinion is when it is right.
RIGHT_OPINION_ODDS: Final = 1.6
# Limits on work, which a round of the nine skills stays well within.
UPDATES_A_GUESS: Final = 400
SAMPLING_WORK: Final = 200_000
SAMPLES: Final = 8
NO_DEADLINE: Final = Effort()


@dataclass(frozen=True, slots=True)
class _Problem:
    config: RoundConfig
    seat: int | None
    evidence: Evidence
    speech: Trust | Strategy
    max_guesses: int
    effort: Effort = field(compare=False)
    """A solution that was finished in time is the same under any deadline."""


def believe(
    game: Kemono,
    view: KemonoView,
    talk: Sequence[Said],
    speech: Trust | Strategy,
    max_guesses: int,
    *,
    as_public: bool = False,
    effort: Effort = NO_DEADLINE,
) -> Belief:
    """Each possible world and its chance; exact if it needs at most `max_guesses` guesses.

    `speech` says how the others are taken to choose their claims.
    The same evidence always gives the same belief, unless the effort's deadline passes. With
    `as_public`, it ignores what only this seat knows, and takes the seat's own statements as true.
    """
    config, others = game.config, [said for said in talk if said.seat != view.seat]
    role_of = role_finder(config)
    settings = settings_in(config, view, talk) if isinstance(speech, Strategy) else {}
    # After a shuffle, even many more guesses seldom fit.
    more = max_guesses * (1 if any(isinstance(event, Gathered) for event in view.history) else 8)
    with suppress(OutOfBudget):
        for room, heard in (
            (max_guesses, talk if as_public else others),
            (more, others),
            (more, ()),
        ):
            if effort.is_overdue():
                break
            evidence = evidence_in(view, heard, settings, in_public=as_public)
            worlds = _solved(_Problem(config, view.seat, evidence, speech, room, effort))
            if worlds is None:
                break
            if worlds:
                agreement = cache(partial(_agreement, latest_opinions(others)))
                conduct = cache(_conduct(view, others if isinstance(speech, Strategy) else ()))
                return _normalised(
                    {w: each * agreement(w.roles) * conduct(w.roles) for w, each in worlds.items()}
                )
        # No guess is left. Sampled worlds at least fit the view.
        rng, budget = Random(0), Budget(SAMPLING_WORK, effort)
        samples = [sample(config, view, rng, budget.spend).zones for _ in range(SAMPLES)]
        return _normalised(
            {world_of(tuple(c.piles.values()), c.lifted, role_of): 1 for c in samples}
        )
    deals = rough_deals(config, view, as_public=as_public)
    return _normalised({world_of(piles, (), role_of): 1 for piles in deals})


@lru_cache(maxsize=16)
def _solved(problem: _Problem) -> Belief | None:
    """None if it is too much work."""
    budget = Budget(UPDATES_A_GUESS * problem.max_guesses, problem.effort)
    given, speech = (problem.config, problem.seat, problem.max_guesses, budget), problem.speech
    inference = ByTrust(*given, speech) if isinstance(speech, Trust) else ByStrategy(*given, speech)
    with suppress(OutOfWork):
        return inference.worlds(problem.evidence)
    return None


def _agreement(opinions: dict[int, tuple[str, int | None]], roles: tuple[Role, ...]) -> float:
    def is_right(verb: str, seat: int | None) -> bool:
        if seat is None:
            return "raccoon" not in roles
        return (roles[seat] == "raccoon") == (verb == "suspect")

    heeded = [is_right(*said) for seat, said in opinions.items() if roles[seat] == "citizen"]
    return prod(
        2 * (RIGHT_OPINION_ODDS if right else 1) / (RIGHT_OPINION_ODDS + 1) for right in heeded
    )


def _conduct(view: KemonoView, talk: Sequence[Said]) -> Callable[[tuple[Role, ...]], float]:
    """The odds of each set of roles, from what players did rather than from what they claim."""
    false_witnesses = {seat for seat, _ in Testimony(view, talk).unseen} if talk else ()
    is_changed = bool(talk) and any(isinstance(event, Moved) for event in view.history)
    users = {event.seat for event in view.history if is_changed and isinstance(event, Used)}

    def odds(roles: tuple[Role, ...]) -> float:
        caught = sum(roles[seat] != "citizen" for seat in false_witnesses)
        kept = sum(roles[seat] == "raccoon" for seat in users)
        return float(FALSE_WITNESS_ODDS**caught * RACCOON_KEPT_ODDS**kept)

    return odds


def _normalised(weights: Mapping[World, float]) -> Belief:
    total = fsum(weights.values())
    return {world: weight / total for world, weight in weights.items()}
