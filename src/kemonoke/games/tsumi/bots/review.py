"""A finished game as the strong bot sees it: who was winning, the mistakes, and the luck."""

from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from kemonoke.bots.bot import Effort
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE
from kemonoke.core.localized import Localized
from kemonoke.core.match import Match
from kemonoke.formats.records import read_record
from kemonoke.games.tsumi.bots.search.tree import Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.bots.searcher import StrongBot
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView

# The searches are divided among a game's steps, so a long game takes no longer to review.
SEARCHES: Final = 40_000 if COMPILED else 600
RECHECK_EFFORT_FACTOR: Final = 4
MIN_MISTAKE_COST: Final = 0.03
MAX_CANDIDATES: Final = 30
MAX_MISTAKES_A_SIDE: Final = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    frame: int
    seat: int
    played: str
    better: str
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    """Chances and their changes are the first player's. Frames are those of the game's replay."""

    chances: list[float]
    mistakes: list[Mistake]
    dice: float
    """How much the dice raised the chances, beyond what was expected of each roll."""
    tiles: float
    """Likewise for draws and flipped king tiles, after the first hands."""
    play: float
    """The rest of the change in chances: the players' steps, and the bot's own errors."""


class _Candidate(NamedTuple):
    cost: float
    frame: int
    view: TsumiView
    played: int
    better: int


def review_of_file(uploaded: bytes) -> Review:
    record = read_record(uploaded)
    if record.setup.game != TSUMI.name:
        raise KemonokeError(
            Localized(
                "分析できるのは、つみつみショーギの記録だけです",
                "only a Tsumi record can be reviewed",
            )
        )
    return review_of(record.replay(record.open(TSUMI.open)))


def review_of(ended: Match) -> Review:
    """A step is judged on what its player could see."""
    game = ended.game
    assert isinstance(game, Tsumi)
    effort = max(1, SEARCHES // max(100, len(ended.entries)))
    state, bot, rng = game.new_state(), StrongBot(game.without_secrets(), Effort(effort)), Random(0)
    chances, luck, candidates = list[float](), {True: 0.0, False: 0.0}, []
    for entry in ended.entries:
        if entry.kind != "step":
            chances.append(_chances(state, effort))
            continue
        actor, action = entry.actor, game.parse_action(entry.action)
        if actor != CHANCE:
            after = bot.chances(view := state.view(actor), rng)
            best = max(after, key=after.__getitem__)
            candidates.append(
                _Candidate(after[best] - after[action], len(chances), view, action, best)
            )
            chances.append(1 - after[best] if actor else after[best])
        elif chances:
            luck[entry.action.startswith("roll")] += _luck(state, action, effort // 6 + 1)
        state.apply(actor, action)
    if ended.result is None:
        chances.append(fitted_net().chances(state.position))
    else:
        chances.append(next((1.0 - winner for winner in ended.result.winners), 0.5))

    candidates.sort(key=lambda candidate: -candidate.cost)
    mistakes = _costliest(game, candidates[:MAX_CANDIDATES], RECHECK_EFFORT_FACTOR * effort, rng)
    play = chances[-1] - chances[0] - sum(luck.values())
    shares = (round(share, 3) for share in (luck[True], luck[False], play))
    return Review([round(chance, 3) for chance in chances], mistakes, *shares)


def _chances(state: TsumiState, effort: int) -> float:
    search = Search(fitted_net(), state.position)
    search.grow(effort)
    return search.root.chances


def _chances_after(before: TsumiState, actor: int, action: int, effort: int) -> float:
    """The first player's chances after a step, searching only to the end of that turn."""
    state = before.clone()
    state.apply(actor, action)
    if state.result() or state.position.turn != before.position.turn:
        return fitted_net().chances(state.position)
    return _chances(state, effort)


def _luck(state: TsumiState, drawn: int, effort: int) -> float:
    weights = dict(state.chance_outcomes())
    after = {action: _chances_after(state, CHANCE, action, effort) for action in weights}
    return after[drawn] - fmean(after.values(), list(weights.values()))


def _costliest(
    game: Tsumi, candidates: list[_Candidate], effort: int, rng: Random
) -> list[Mistake]:
    """The worst mistakes, at most one a turn.

    A step can look bad only because the search hardly tried it, so it and the better step are
    searched again with equal effort.
    """
    by_turn: dict[tuple[int, int], Mistake] = {}
    for first_look, frame, view, played, better in candidates:
        if first_look < MIN_MISTAKE_COST:
            break
        seat, world = view.seat or 0, game.sample(view, rng)
        got, could = (_chances_after(world, seat, action, effort) for action in (played, better))
        cost, worst = round(got - could if seat else could - got, 3), by_turn.get((view.turn, seat))
        if cost >= (worst.cost if worst else MIN_MISTAKE_COST):
            steps = game.action_text(played), game.action_text(better)
            by_turn[view.turn, seat] = Mistake(frame, seat, *steps, cost)
    ranked = sorted(by_turn.values(), key=lambda each: -each.cost)
    kept = [[each for each in ranked if each.seat == side][:MAX_MISTAKES_A_SIDE] for side in (0, 1)]
    return [each for each in ranked if each in kept[each.seat]]
