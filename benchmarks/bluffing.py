"""Whether Kemono's `strong` can be read or exploited, and what it costs: `make bench-bluffing`."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from math import sqrt
from statistics import mean, quantiles, variance
from typing import NamedTuple, TypeVar, get_args

from benchmarks.parts import run_parts
from kemonoke.bots.bot import Bot, Effort
from kemonoke.bots.driver import Driver
from kemonoke.bots.roster import BotFactory
from kemonoke.games.kemono.bots.beliefs_and_lies import stated_chances
from kemonoke.games.kemono.bots.levels import StrongBot
from kemonoke.games.kemono.bots.strategy import Strategy, learned_strategy
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import Role
from kemonoke.lab.arena import Z_95
from kemonoke.rooms.bot_jobs import THINKING_SECONDS
from kemonoke.rooms.system_clock import SystemClock
from kemonoke.server.workers.pool import WorkerPool
from tests.support.runtime import local_runtime, started
from tests.support.scripts import SCRIPTS
from tools.fit_strategy import Recorder, Telling, fit, tellings_of

T = TypeVar("T")
BANDS = 5


class Outcome(NamedTuple):
    """Of a round, for the one seat that is being tested."""

    dealt: Role
    role: Role
    won: bool
    forecasts: list[tuple[float, bool]]
    """Each chance of being a raccoon that one `strong` gave another seat, and whether it was."""


def among_strong(guest: BotFactory, players: int, number: int) -> Outcome:
    game = Kemono(built_in_cards(), {"players": players})
    seat, judge = number % players, (number + 1) % players
    strong = StrongBot(game, Effort())
    bots: list[Bot] = [guest(game, Effort()) if n == seat else strong for n in range(players)]
    driver = Driver(game, bots, number)
    while driver.state.chance_outcomes():
        driver.step()
    dealt = driver.state.view(seat).identity.role
    while not driver.state.silent():
        driver.step()
    chances = stated_chances(strong.belief(driver.state.view(judge), driver.talk))
    winners, roles = driver.play(), driver.state.view(None).reveal.verdict.roles
    forecasts = [(chances[n], roles[n] == "raccoon") for n in range(players) if n != judge]
    return Outcome(dealt, roles[seat], seat in winners, forecasts)


def played(guest: BotFactory, players: int, rounds: int) -> list[Outcome]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(among_strong, guest, players), range(rounds), chunksize=10))


def gap(tested: list[Outcome], strong: list[Outcome]) -> str:
    """The rate of wins, and its gap to `strong`'s in points, with a 95% interval."""
    first, second = ([outcome.won for outcome in each] for each in (tested, strong))
    if min(len(first), len(second)) < 2:
        return "too few"
    reach = Z_95 * sqrt(variance(first) / len(first) + variance(second) / len(second))
    return f"{mean(first):.1%}, {100 * (mean(first) - mean(second)):+.1f} ± {100 * reach:.1f}"


def calibration(outcomes: Iterable[Outcome]) -> str:
    bands = defaultdict(list)
    for chance, came_true in (each for outcome in outcomes for each in outcome.forecasts):
        bands[min(BANDS - 1, int(chance * BANDS))].append((chance, came_true))
    return "; ".join(
        f"{mean(c for c, _ in band):.0%} came true {mean(t for _, t in band):.0%} of {len(band)}"
        for _, band in sorted(bands.items())
    )


def scripts(scale: float) -> Iterator[str]:
    """Each script takes the seat that `strong` had, on the same deals."""
    rounds = round(2000 * scale)
    strong, everyone = played(StrongBot, 5, rounds), []
    yield f"chances in self-play: {calibration(strong)}"
    for name, script in {"strong": StrongBot, **SCRIPTS}.items():
        outcomes = strong if script is StrongBot else played(script, 5, rounds)
        everyone += [] if script is StrongBot else outcomes
        yield f"{name}, over {rounds}: {gap(outcomes, strong)}"
        for when, role in product(("dealt", "role"), get_args(Role)):
            theirs, ours = (
                [outcome for outcome in each if getattr(outcome, when) == role]
                for each in (outcomes, strong)
            )
            yield f"  {when} {role}, {len(theirs)} times: {gap(theirs, ours)}"
    yield f"chances beside a script: {calibration(everyone)}"


def cost(scale: float) -> Iterator[str]:
    """In one process, whose caches begin empty."""
    rounds, began = round(100 * scale), time.process_time()
    for number in range(rounds):
        among_strong(StrongBot, 5, number)
    yield f"a round of five strong takes {(time.process_time() - began) / rounds:.2f} CPU seconds"


class Responder(StrongBot):
    """Lies by a strategy of its own, and knows the one by which the others do."""

    def __init__(self, strategy: Strategy, game: Kemono, effort: Effort) -> None:
        super().__init__(game, effort, strategy)
        self._speech = learned_strategy()


def against_strong(strategy: Strategy, seed: object) -> list[Telling]:
    game = Kemono(built_in_cards(), {"players": 3})
    responder, strong = Responder(strategy, game, Effort()), StrongBot(game, Effort())
    return tellings_of(game, [Recorder(game, responder, strategy), strong, strong], seed)


def best_response(scale: float) -> Iterator[str]:
    *_, strategy = fit(against_strong, 12, round(400 * scale), temperature=0.01)
    rounds = round(2000 * scale)
    found = gap(played(partial(Responder, strategy), 3, rounds), played(StrongBot, 3, rounds))
    yield f"the best lies against two strong, over {rounds}: {found}"


class TimedWorkers(WorkerPool):
    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.waits: list[float] = []

    async def run(self, job: Callable[[], T], seconds: float, owner: str | None = None) -> T:
        began = time.monotonic()
        try:
            return await super().run(job, seconds, owner)
        finally:
            self.waits.append(time.monotonic() - began)


async def paced_tables(count: int) -> str:
    """A bot keeps its pace if it answers within the part of its pause that is meant for thought."""
    workers = TimedWorkers(2)
    runtime = replace(local_runtime(), clock=SystemClock(), workers=workers)
    rooms, began = [], time.monotonic()
    for _ in range(count):
        room, _ = await started(runtime, "kemono", 7, watching=True, level="strong")
        rooms.append(room)
        await asyncio.sleep(1)
    while any(room.state.match.state.result() is None for room in rooms):
        await asyncio.sleep(1)
    await workers.close()
    late = mean(wait > THINKING_SECONDS for wait in workers.waits)
    return (
        f"{count} tables, begun a second apart, ended in {time.monotonic() - began:.0f} s: "
        f"of {len(workers.waits)} decisions {late:.1%} were late, p99 "
        f"{quantiles(workers.waits, n=100)[-1]:.2f} s; {len(runtime.monitor.faults)} failed"
    )


def tables(scale: float) -> Iterator[str]:
    yield asyncio.run(paced_tables(round(60 * scale)))


PARTS = {"cost": cost, "scripts": scripts, "best-response": best_response, "tables": tables}


if __name__ == "__main__":
    run_parts(__doc__, PARTS)
