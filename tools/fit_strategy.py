"""Learns how often Kemono's bots tell each story, by self-play from even chances: `make strategy`.

This is smoothed fictitious play. After each batch of rounds, the strategy moves towards the stories
that won more often than their role usually does. The listeners believe by the same strategy, so a
story that is told too often stops paying.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from math import exp
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple, get_args

from kemonoke.bots.bot import Bot, Effort
from kemonoke.bots.driver import Driver
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.honest import HonestBot
from kemonoke.games.kemono.bots.inference.by_strategy import NAMING_CARDS
from kemonoke.games.kemono.bots.inference.evidence import looked_at
from kemonoke.games.kemono.bots.levels import NormalBot
from kemonoke.games.kemono.bots.stories import hand_stories, look_stories, setting_for
from kemonoke.games.kemono.bots.strategy import HandStory, LookedAt, LookStory, Mood, Strategy
from kemonoke.games.kemono.bots.when_to_speak import next_topic
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.rules.events import Seen
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import Role
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.timeline import Look
from kemonoke.games.kemono.rules.view import KemonoView

STRATEGY = Path("src/kemonoke/games/kemono/bots/strategy.json")
LIARS: tuple[Role, ...] = ("raccoon", "fennec", "cow")
# A story that wins this much more often is told e times as often.
TEMPERATURE = 0.05
STEP = 0.25
# The share of the earlier batches' results that each batch keeps.
MEMORY = 0.8
# A story starts with this many tellings that gained nothing, so that a few wins do not sway it.
PRIOR_TELLINGS = 15
# Every story is still tried, or nothing more could be learned about it.
LEAST_CHANCE = 0.01

Choice = tuple[str, Role, str, str]
"""Where a chance stands in a strategy: "hands" or "looks", the role, the occasion and the story."""


class Telling(NamedTuple):
    choice: Choice
    share: float
    """Under 1 if another story would have said the same."""
    table: tuple[Role, int]
    """The teller's last role and the number of raccoons, which decide how often it usually wins."""
    won: bool


class Learner(NormalBot):
    """Takes skills at random, which is quick, and leaves more liars to learn from."""

    def __init__(self, game: Kemono, strategy: Strategy) -> None:
        super().__init__(game, Effort(), strategy)
        self._max_guesses = 60


class Recorder:
    """Plays as the bot does, and notes which stories it told."""

    def __init__(self, game: Kemono, bot: Bot, strategy: Strategy) -> None:
        self._game, self._bot, self._strategy = game, bot, strategy
        self.stories: list[tuple[Choice, float]] = []

    def act(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        answer = self._bot.act(view, legal, talk, rng)
        if isinstance(answer, str) and view.identity and view.identity.role in LIARS:
            self.stories += self._stories_behind(answer, view, talk)
        return answer

    def _stories_behind(
        self, statement: str, view: KemonoView, talk: Sequence[Said]
    ) -> list[tuple[Choice, float]]:
        config, role = self._game.config, self._game.config.identity_of(view.hand).role
        match statement.split(), next_topic(view, standing(talk), repeats=False):
            case ["cards", *cards], _:
                assert view.seat is not None
                setting = setting_for(config, Testimony(view, talk), view.seat)
                where = ("hands", role, setting.mood)
                stories = [*hand_stories(config, self._strategy, setting, view.hand)]
            case ["saw", _, *cards], Look() as look:
                sights = (view.history[sight] for sight in look.sights)
                seen = tuple(each.card for each in sights if isinstance(each, Seen) and each.card)
                where = ("looks", role, looked_at(look))
                stories = [*look_stories(config, self._strategy, role, looked_at(look), seen)]
            case _:
                return []
        fitting = [(story, chance) for story, told, chance in stories if told == tuple(cards)]
        total = sum(chance for _, chance in fitting)
        return [((*where, story), chance / total) for story, chance in fitting]


def tellings_of(game: Kemono, bots: Sequence[Bot], seed: object) -> list[Telling]:
    """Plays a round, and gives what its recorders noted."""
    driver = Driver(game, bots, seed)
    winners, roles = driver.play(), driver.state.view(None).reveal.verdict.roles
    return [
        Telling(choice, share, (roles[seat], roles.count("raccoon")), seat in winners)
        for seat, bot in enumerate(bots)
        if isinstance(bot, Recorder)
        for choice, share in bot.stories
    ]


def self_play(players: int, strategy: Strategy, seed: object) -> list[Telling]:
    game, rng = Kemono(built_in_cards(), {"players": players}), Random(f"{seed} table")
    bots: list[Bot] = [
        HonestBot(game, Effort())
        if rng.random() < NAMING_CARDS.always_truthful
        else Recorder(game, Learner(game, strategy), strategy)
        for _ in range(players)
    ]
    return tellings_of(game, bots, seed)


class Gains:
    """How much more often than usual each story's teller has won."""

    def __init__(self) -> None:
        self._gained: defaultdict[Choice, float] = defaultdict(float)
        self._told: defaultdict[Choice, float] = defaultdict(float)

    def add(self, batch: list[Telling]) -> None:
        results = defaultdict(list)
        for telling in batch:
            results[telling.table].append(telling.won)
        usual = {table: mean(each) for table, each in results.items()}
        for choice in self._told:
            self._gained[choice] *= MEMORY
            self._told[choice] *= MEMORY
        for choice, share, table, won in batch:
            self._gained[choice] += share * (won - usual[table])
            self._told[choice] += share

    def of(self, choice: Choice) -> float:
        return self._gained[choice] / (self._told[choice] + PRIOR_TELLINGS)


def improved(strategy: Strategy, gains: Gains, temperature: float) -> Strategy:
    def moved(chances: Mapping[str, float], *where: Any) -> dict[str, float]:
        liked = {story: exp(gains.of((*where, story)) / temperature) for story in chances}
        spread = (1 - LEAST_CHANCE * len(liked)) / sum(liked.values())
        return {
            story: round(chance + STEP * (LEAST_CHANCE + liked[story] * spread - chance), 3)
            for story, chance in chances.items()
        }

    parts: dict[str, Any] = {
        part: {
            role: {when: moved(chances, part, role, when) for when, chances in occasions.items()}
            for role, occasions in roles.items()
        }
        for part, roles in asdict(strategy).items()
    }
    return Strategy(**parts)


def even_strategy() -> Strategy:
    def even(occasions: Any, stories: Any) -> Any:
        chances = dict.fromkeys(get_args(stories), 1 / len(get_args(stories)))
        return {role: dict.fromkeys(get_args(occasions), chances) for role in LIARS}

    return Strategy(even(Mood, HandStory), even(LookedAt, LookStory))


def fit(
    play: Callable[[Strategy, object], list[Telling]],
    batches: int,
    rounds: int,
    temperature: float = TEMPERATURE,
) -> Iterator[Strategy]:
    """The strategy after each batch."""
    strategy, gains = even_strategy(), Gains()
    with ProcessPoolExecutor() as pool:
        for batch in range(batches):
            seeds = [("fit", batch, number) for number in range(rounds)]
            played = pool.map(partial(play, strategy), seeds, chunksize=10)
            gains.add([telling for tellings in played for telling in tellings])
            yield (strategy := improved(strategy, gains, temperature))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=300, help="in each batch")
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--to", type=Path, default=STRATEGY)
    given = parser.parse_args()
    strategies = fit(partial(self_play, given.players), given.batches, given.rounds)
    for done, strategy in enumerate(strategies, 1):
        given.to.write_text(json.dumps(asdict(strategy), indent=2) + "\n", "utf-8")
        print(f"batch {done} of {given.batches}", flush=True)


if __name__ == "__main__":
    main()
