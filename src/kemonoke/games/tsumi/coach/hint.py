"""A hint with its reason, and what the opponent threatens."""

from dataclasses import dataclass, replace
from random import Random
from typing import Final

from kemonoke.games.tsumi.bots.search.plans import is_over, plan_for
from kemonoke.games.tsumi.coach.analysis import Analysis
from kemonoke.games.tsumi.coach.reasons import Reason, handed_over, mean_harm, reason_for
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView

LEAVES: Final = 900 if COMPILED else 36
# From this chance of winning within the turn, that is the reason for every step towards it.
MIN_WIN_TO_TELL: Final = 0.25
MIN_HARM_TO_TELL: Final = 0.1


@dataclass(frozen=True, slots=True)
class Threat:
    """The opponent's best turn if yours ended now, with the tiles that they already hold."""

    plan: list[str]
    wins: float
    """Their chance of winning in that turn. The other figures are means."""
    flips: float
    faints: float
    damage: float


@dataclass(frozen=True, slots=True)
class Coaching:
    plan: list[str]
    """The step to make, and those that would follow it if each roll fell the likeliest way."""
    reason: Reason | None
    """Beside ending the turn now; for the end of a turn or a pick, beside the worst step."""
    chances: float
    """Yours, of winning the game."""
    threat: Threat | None


def coaching_for(game: Tsumi, view: TsumiView, rng: Random) -> Coaching:
    analysis = Analysis(game, view, LEAVES, rng)
    chances = round(analysis.chances[analysis.best], 3)
    if not analysis.is_own_turn():
        return Coaching(analysis.best_plan(), None, chances, None)
    reason = _reason(analysis, game.parse_action("end"))
    return Coaching(analysis.best_plan(), reason, chances, _threat(game, view, rng))


def _reason(analysis: Analysis, end: int) -> Reason | None:
    best, whole = analysis.best, analysis.prospects_of(analysis.best)
    if whole["wins"] >= MIN_WIN_TO_TELL:
        return Reason("wins", round(whole["wins"], 2), 0)
    if best == end or end not in analysis.chances:
        worst = min(analysis.chances, key=analysis.chances.__getitem__)
        return reason_for(whole, analysis.prospects_of(worst))
    ending_now = analysis.prospects_of(end)
    # A step that only makes way for another yokai shows its worth in the whole turn.
    own = reason_for(analysis.prospects_of(best, one_yokai=True), ending_now)
    return own or reason_for(whole, ending_now)


def _threat(game: Tsumi, view: TsumiView, rng: Random) -> Threat | None:
    # With an empty deck the opponent draws nothing, so no threat rests on a guessed tile.
    sides = [
        side if number == view.seat else replace(side, deck=side.deck and (), deck_size=0)
        for number, side in enumerate(view.sides)
    ]
    start = handed_over(game.sample(replace(view, sides=tuple(sides)), rng).position, view.turn)
    if is_over(start, view.turn + 1):
        return None
    plan = plan_for(start, start.turn, LEAVES)
    harm = mean_harm(start, plan.endings())
    if max(harm) < MIN_HARM_TO_TELL:
        return None
    actions = (game.compiled_set.actions[step] for step in plan.steps_of(start.mover()))
    return Threat(list(map(game.action_text, actions)), *(round(each, 2) for each in harm))
