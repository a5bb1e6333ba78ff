"""A finished game as the strong bot sees it: who was winning, the mistakes, and the luck."""

from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from kemonoke.bots.bot import Effort
from kemonoke.bots.tsumi.searcher import StrongBot
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE
from kemonoke.core.match import Match
from kemonoke.games.tsumi.engine.build import COMPILED
from kemonoke.games.tsumi.game import Tsumi
from kemonoke.games.tsumi.search.tree import Search
from kemonoke.games.tsumi.search.weights import fitted_net
from kemonoke.games.tsumi.state import TsumiState
from kemonoke.games.tsumi.view import TsumiView

# Shared among the steps of a game, so that a long one takes no longer.
SEARCHES: Final = 40_000 if COMPILED else 600
SECOND_LOOK: Final = 8
LEAST_MISTAKE: Final = 0.04
MISTAKES_A_SIDE: Final = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    frame: int
    seat: int
    played: str
    better: str
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    """Chances and luck are the first player's. Frames are those of the game's replay."""

    chances: list[float]
    mistakes: list[Mistake]
    dice: float
    """What the rolls added to the chances, over what was expected of each."""
    tiles: float
    """Likewise for draws and flipped king tiles."""
    given_away: list[float]
    """By side, what all of its mistakes cost."""


class _Choice(NamedTuple):
    frame: int
    view: TsumiView
    action: int


def review_of(ended: Match) -> Review:
    """A step is judged on what its player could see."""
    game = ended.game
    if not isinstance(game, Tsumi):
        raise KemonokeError("only a Tsumi record can be reviewed")
    effort = max(1, SEARCHES // max(100, len(ended.line)))
    state, bot, rng = game.new_state(), StrongBot(game.without_secrets(), Effort(effort)), Random(0)
    chances, luck, doubts = list[float](), {True: 0.0, False: 0.0}, []
    for entry in ended.line:
        if entry.kind != "step":
            chances.append(_searched(state, effort).root.chances)
            continue
        actor, action = entry.data["actor"], game.parse_action(entry.data["action"])
        if actor == CHANCE:
            root, step = _searched(state, effort // 4 + 1).root, game.tables.steps[action]
            [drawn] = (child for child in root.children if child.step == step)
            luck[entry.data["action"].startswith("roll")] += drawn.chances - root.chances
        else:
            choice = _Choice(len(chances), state.view(actor), action)
            after = bot.chances(choice.view, rng)
            best = max(after.values())
            chances.append(1 - best if actor else best)
            if best - after[action] >= LEAST_MISTAKE:
                doubts.append((best - after[action], choice))
        state.apply(actor, action)
    if ended.result is None:
        chances.append(fitted_net().chances(state.position))
    else:
        chances.append(next((1.0 - winner for winner in ended.result.winners), 0.5))

    doubts.sort(key=lambda doubt: -doubt[0])
    mistakes = _confirmed(
        game, [choice for _, choice in doubts[: 6 * MISTAKES_A_SIDE]], effort, rng
    )
    by_side = [[each for each in mistakes if each.seat == side] for side in (0, 1)]
    given_away = [round(sum(each.cost for each in own), 3) for own in by_side]
    costliest = [each for own in by_side for each in own[:MISTAKES_A_SIDE]]
    costliest.sort(key=lambda each: each.frame)
    rounded = [round(chance, 3) for chance in chances]
    return Review(rounded, costliest, round(luck[True], 3), round(luck[False], 3), given_away)


def _searched(state: TsumiState, effort: int) -> Search:
    search = Search(fitted_net(), state.position)
    search.grow(effort)
    return search


def _confirmed(game: Tsumi, doubted: list[_Choice], effort: int, rng: Random) -> list[Mistake]:
    """The costliest first. A step can look bad only because the search hardly tried it."""
    bot, found = StrongBot(game.without_secrets(), Effort(SECOND_LOOK * effort)), []
    for frame, view, action in doubted:
        after = bot.chances(view, rng)
        better = max(after, key=after.__getitem__)
        if (cost := round(after[better] - after[action], 3)) >= LEAST_MISTAKE:
            texts = map(game.action_text, (action, better))
            found.append(Mistake(frame, view.seat or 0, next(texts), next(texts), cost))
    return sorted(found, key=lambda each: -each.cost)
