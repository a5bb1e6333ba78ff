"""Is going for the king Tsumi's best plan? On tiles without abilities: `make bench-king`."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from kemonoke import loading
from kemonoke.bots.bot import Effort
from kemonoke.games.tsumi.bots.searcher import StrongBot
from kemonoke.games.tsumi.lab.duel import Duel
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.lab.arena import cores
from kemonoke.lab.checkpoint import checkpoint_at
from kemonoke.lab.figures import rate
from kemonoke.lab.pool import Pool
from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Player

PLAIN_TILES = Path("tests/cases/plain-tiles.csv")
KINGS = ("king-a", "king-b", "king-c")
DECKS = {
    "light": ("run1", "jump2", "up2", "diag3") * 3 + KINGS,
    "mixed": ("run1", "diag2", "jump2", "run3", "diag3", "up4") * 2 + KINGS,
    "heavy": ("twin3", "run3", "up4", "walk5") * 3 + KINGS,
}
EFFORT = Effort(searches=50)
# The winning chances that a planner gives up for a step of its plan. It is not made to follow the
# plan blindly, or the test would be of who blunders less.
LEAN = 0.05


class Planner(StrongBot):
    """`strong`, leaning towards attacks on its quarry and moves that near it."""

    def quarry(self, view: TsumiView) -> list[str]:
        raise NotImplementedError

    def chances(self, view: TsumiView, rng: Random) -> dict[int, float]:
        quarry, clear = self.quarry(view), super().chances(view, rng)
        return {
            action: chance + LEAN * serves(self._game.action_text(action), quarry)
            for action, chance in clear.items()
        }


class ForTheKing(Planner):
    def quarry(self, view: TsumiView) -> list[str]:
        return ["b1" if view.seat else "b5"]


class ForFaints(Planner):
    def quarry(self, view: TsumiView) -> list[str]:
        return [stack.square for stack in view.board if stack.side != view.seat]


PLANS = {"king": ForTheKing, "faints": ForFaints, "no plan": StrongBot}


def serves(step: str, quarry: list[str]) -> bool:
    def distance(square: str) -> int:
        apart = (sum(abs(ord(a) - ord(b)) for a, b in zip(square, q, strict=True)) for q in quarry)
        return min(apart, default=0)

    match step.split():
        case ["attack", _, target]:
            return target in quarry
        case ["move", here, there]:
            return distance(there) < distance(here)
    return False


def pairings() -> Iterator[tuple[tuple[str, str], ...]]:
    """Two sides, each a deck and a plan."""
    for plans in (("no plan", "no plan"), ("king", "faints")):
        yield from (tuple((deck, plan) for plan in plans) for deck in DECKS)
    yield ("mixed", "king"), ("mixed", "no plan")
    yield ("mixed", "faints"), ("mixed", "no plan")
    yield ("light", "king"), ("heavy", "faints")


def shown(wins: int, games: int) -> str:
    found = rate(wins, games)
    return f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args()
    setup = loading.from_files("tsumi", set=PLAIN_TILES)
    with checkpoint_at(None) as checkpoint, closing(Pool(given.jobs)) as pool:
        for sides in pairings():
            name = " against ".join(f"{deck} ({plan})" for deck, plan in sides)
            decks = tuple(DECKS[deck] for deck, _ in sides)
            players = tuple(Player(PLANS[plan], EFFORT) for _, plan in sides)
            duel = Duel(setup, decks, players, name)
            [tally] = Runner(pool, checkpoint, None).play(name, [duel], given.games)
            print(
                f"{name}: wins {shown(tally[0, 'won'], given.games)}, "
                f"{tally[0, 'won by', 'king']} of its {tally[0, 'won']} by the king; "
                f"of all {given.games} games the king decides {shown(tally['king'], given.games)}, "
                f"and {tally['limit']} reach the limit",
                flush=True,
            )


if __name__ == "__main__":
    main()
