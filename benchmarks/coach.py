"""Tsumi's review, checked against rollouts: `make bench-coach`."""

import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, median

from benchmarks.parts import run_parts
from kemonoke.bots.bot import Effort
from kemonoke.core.entries import Step
from kemonoke.core.game import CHANCE, draw_outcome
from kemonoke.core.match import Match
from kemonoke.core.slices import without_pause
from kemonoke.games.tsumi.bots.search.plans import chances_of, position_after
from kemonoke.games.tsumi.bots.search.tree import Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.bots.searcher import NormalBot, StrongBot
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.coach.review import review_of
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine import codes
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.lab.arena import interval

OUR_SET = CompiledSet(built_in_tiles())
ROLLOUT_LEAVES = 8
FRAMES_A_GAME, ROLLOUTS_A_FRAME = 15, 12
BLUNDER = 0.15
# Rollouts a step, and the cost that it must show to go on. Each stage rolls afresh, and only the
# last decides, so the earlier ones just save time.
STAGES = ((12, 0.05), (48, 0.1), (300, BLUNDER))


def rollouts(start: Position, count: int, rng: Random) -> float:
    """The first player's share of the wins, when a short search plays both sides to the end."""
    net, results = fitted_net(), []
    for _ in range(count):
        position = start.clone()
        while position.outcome == codes.PLAYING:
            steps = legal_steps(position)
            if len(steps) > 1 and next_actor(position) != codes.CHANCE:
                search = Search(net, position)
                search.grow(ROLLOUT_LEAVES)
                steps = [c.step for c in search.root.children if c.chances == search.root.chances]
            play(position, rng.choice(steps))
        results.append(net.chances(position))
    return fmean(results)


def played_out(match: Match, rng: Random) -> list[Position]:
    """`normal` plays both sides, with a person's small errors. Returns each frame's position."""
    game, frames = match.game, []
    assert isinstance(game, Tsumi)
    bot = NormalBot(game, Effort())
    while match.result is None:
        state = match.state
        if outcomes := state.chance_outcomes():
            actor, action = CHANCE, draw_outcome(outcomes, rng)
        else:
            (actor,) = state.actors()
            frames.append(state.position.clone())
            action = bot.act(state.view(actor), state.legal_actions(actor), (), rng)
        match.apply(Step(0, actor, game.action_text(action)))
    return frames


def new_game(rng: Random) -> Tsumi:
    return Tsumi(OUR_SET, {"decks": [rng.choice(OUR_SET.tile_set.decks).id for _ in "ab"]})


def stated_and_rolled(number: int) -> tuple[list[tuple[float, float]], float]:
    """For some frames of one game, and the seconds that its review took."""
    rng = Random(number)
    frames = played_out(match := Match(new_game(rng)), rng)
    began = time.process_time()
    chances = without_pause(review_of(match)).chances
    seconds = time.process_time() - began
    chosen = rng.sample(range(len(frames)), FRAMES_A_GAME)
    return [(chances[n], rollouts(frames[n], ROLLOUTS_A_FRAME, rng)) for n in chosen], seconds


def calibration(scale: float) -> Iterator[str]:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(stated_and_rolled, range(round(240 * scale))))
    deciles = defaultdict(list)
    for stated, rolled in (each for pairs, _ in games for each in pairs):
        deciles[min(9, int(stated * 10))].append((stated, rolled))
    for _, pairs in sorted(deciles.items()):
        stated, rolled = map(fmean, zip(*pairs, strict=True))
        yield f"stated {stated:.1%}, rolled out {rolled:.1%}, in {len(pairs)} positions"
    yield f"a review takes {median(seconds for _, seconds in games):.1f} CPU seconds, at the median"


def finds_planted_blunder(number: int) -> bool | None:
    """Plants a random step in a game. None if rollouts do not show it to be a blunder."""
    rng = Random(number)
    played_out(whole := Match(game := new_game(rng)), rng)
    decisions = [place for place, entry in enumerate(whole.entries) if entry.actor != CHANCE]
    match, frame = Match(game), rng.randrange(len(decisions))
    for entry in whole.entries[: decisions[frame]]:
        match.apply(entry)
    state, (seat,) = match.state, match.state.actors()
    legal = state.legal_actions(seat)
    best = StrongBot(game, Effort()).act(state.view(seat), legal, (), rng)
    if (planted := rng.choice(legal)) == best:
        return None
    afters = [position_after(state.position, OUR_SET.steps[each]) for each in (best, planted)]
    for count, least_cost in STAGES:
        could, got = (chances_of(seat, rollouts(after, count, rng)) for after in afters)
        if could - got < least_cost:
            return None
    match.apply(Step(0, seat, game.action_text(planted)))
    played_out(match, rng)
    return any(mistake.frame == frame for mistake in without_pause(review_of(match)).mistakes)


def blunders(scale: float) -> Iterator[str]:
    tries = range(round(500 * scale))
    with ProcessPoolExecutor() as pool:
        planted = [each for each in pool.map(finds_planted_blunder, tries) if each is not None]
    low, high = interval(sum(planted), len(planted))
    yield (
        f"{len(planted)} of {len(tries)} planted steps cost {BLUNDER:.0%} or more, and the review "
        f"names {fmean(planted):.1%} ({low:.1%} to {high:.1%}) of them"
    )


PARTS = {"calibration": calibration, "blunders": blunders}


if __name__ == "__main__":
    run_parts(__doc__, PARTS)
