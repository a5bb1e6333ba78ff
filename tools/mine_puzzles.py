"""Mines Tsumi's puzzles from self-play: `make puzzles`. The games are seeded, so a run repeats."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from pathlib import Path
from random import Random

from kemonoke.bots.bot import Effort
from kemonoke.core.game import CHANCE, draw_outcome
from kemonoke.games.tsumi.bots.habits import forgets_promotion
from kemonoke.games.tsumi.bots.ranks import BotWithHabits
from kemonoke.games.tsumi.bots.roster import ROSTER
from kemonoke.games.tsumi.bots.search.tree import Node, Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.cards.tiles import DECK_SIZE, KING_TILES
from kemonoke.games.tsumi.puzzles.puzzle import FILE_NAME, Puzzle, as_text
from kemonoke.games.tsumi.puzzles.turn import GAME, next_side, words_of
from kemonoke.games.tsumi.puzzles.vetting import puzzle_from
from kemonoke.games.tsumi.rules.engine.codes import FAINTS_TO_LOSE
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, spec_of
from kemonoke.games.tsumi.rules.state import TsumiState

PUZZLES = Path("src/kemonoke/games/tsumi/puzzles") / FILE_NAME
GAMES = 20_000
# From this game on, the players put off promoting, and only positions that allow it are tried.
# Otherwise hardly any puzzle would turn on it.
FIRST_PROMOTION_GAME = 10_000
KEPT = 400
MAX_HITS_NEEDED = 2
# By the number of the mover's yokai. Few positions of more `breadth` fit in the solver's limit.
MAX_BREADTH = {0: 100, 1: 100, 2: 100, 3: 60, 4: 24}
SEARCHED_LEAVES = 100


def random_deck(rng: Random) -> list[str]:
    """It has a tile that promotes, with its base, since chance alone seldom brings the two."""
    tiles = GAME.compiled_set.tile_set.tiles
    yokai = [tile for tile in tiles if tile.kind == "yokai"]
    promoted = rng.choice([tile for tile in yokai if tile.promotes_from])
    pair = [tile.id for tile in yokai if tile is promoted or tile.name == promoted.promotes_from]
    others = [tile.id for tile in rng.sample(yokai, 9) if tile.id not in pair]
    kings = rng.sample([tile.id for tile in tiles if tile.kind == "king"], KING_TILES)
    return [*pair, *pair, *rng.sample(others * 2, DECK_SIZE - 2 * len(pair)), *kings]


def positions_of_game(number: int) -> Iterator[PositionSpec]:
    """Those in which the mover has yet to act with a yokai, and is close to a win."""
    rng = Random(number)
    game = Tsumi(GAME.compiled_set, {"decks": [random_deck(rng) for _ in "ab"], "turn_limit": 40})
    bot, state = ROSTER.factories["normal"](game, Effort()), game.new_state()
    if wants_promotion := number >= FIRST_PROMOTION_GAME:
        bot = BotWithHabits(game, bot, [forgets_promotion])
    while state.result() is None:
        if (actor := next_side(state)) == CHANCE:
            state.apply(actor, draw_outcome(state.chance_outcomes(), rng))
            continue
        view = state.view(actor)
        defender = view.sides[1 - view.mover]
        hits_needed = min(defender.kings_left, FAINTS_TO_LOSE - len(defender.fainted))
        legal = state.legal_actions(actor)
        is_near_a_win = view.deploying and not view.agenda and hits_needed <= MAX_HITS_NEEDED
        if is_near_a_win and (
            not wants_promotion or any(words_of(a)[0] == "promote" for a in legal)
        ):
            yield spec_of(state.position, game.compiled_set)
        state.apply(actor, bot.act(view, legal, (), rng))


def breadth(state: TsumiState) -> int:
    """A rough guess at how many ways the turn could go."""
    steps = [words_of(action) for action in state.legal_actions(next_side(state))]
    choices = Counter(
        verb if verb in ("deploy", "promote") else operands[0]
        for verb, *operands in steps
        if operands
    )
    choices["deploy"] *= 3
    return prod(1 + count for count in choices.values())


def is_worth_solving(position: PositionSpec) -> bool:
    """The bots' quick search only picks candidates. It has no part in solving them."""
    state = GAME.state_at(position)
    mover = state.position.mover()
    yokai = sum(stack.side == mover for stack in position.board.values())
    if breadth(state) > MAX_BREADTH.get(yokai, 0):
        return False
    search = Search(fitted_net(), state.position)
    search.grow(SEARCHED_LEAVES)
    # A node's chances are the first player's.
    won = 1 - mover

    def holds_a_win(node: Node) -> bool:
        return any(map(holds_a_win, node.children)) if node.children else node.chances == won

    return holds_a_win(search.root)


def puzzle_of_game(number: int) -> Puzzle | None:
    """At most one, since the positions of a game are much alike."""
    candidates = filter(is_worth_solving, positions_of_game(number))
    return next(filter(None, map(puzzle_from, candidates)), None)


def traits(puzzle: Puzzle) -> list[object]:
    """What makes two puzzles feel the same: their ideas, and the tiles that carry them out."""
    tops = {square: stack.top for square, stack in puzzle.position.board.items()}
    found: list[object] = [puzzle.ideas]
    for verb, *operands in map(str.split, puzzle.answer):
        if verb == "move":
            tops[operands[1]] = tops.get(operands[0], "")
        elif verb in ("deploy", "promote"):
            tops[operands[1]] = operands[0]
            found.append((verb, operands[0]))
        elif verb in ("special", "skill"):
            found.append((verb, tops.get(operands[0])))
    return found


def most_varied(found: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """Drops, one at a time, a puzzle with the commonest trait."""
    kept = {each.id: (each, traits(each)) for each in sorted(found, key=lambda each: each.id)}
    while len(kept) > count:
        tally = Counter(trait for _, own in kept.values() for trait in own)
        commonness = {
            name: (sum(tally[trait] for trait in own) / len(own), -puzzle.grade)
            for name, (puzzle, own) in kept.items()
        }
        del kept[max(commonness, key=commonness.__getitem__)]
    return [puzzle for puzzle, _ in kept.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--keep", type=int, default=KEPT)
    parser.add_argument("--out", type=Path, default=PUZZLES)
    flags = parser.parse_args()
    found = []
    for number in range(flags.games):
        if puzzle := puzzle_of_game(number):
            found.append(puzzle)
        if (number + 1) % 500 == 0:
            print(f"{number + 1} games, {len(found)} puzzles", flush=True)
    kept = most_varied(found, flags.keep)
    flags.out.write_text(as_text(kept), "utf-8")
    print(f"kept {len(kept)} of {len(found)}")
    print("grades:", dict(sorted(Counter(puzzle.grade for puzzle in kept).items())))
    print("ideas:", dict(Counter(idea for puzzle in kept for idea in puzzle.ideas).most_common()))


if __name__ == "__main__":
    main()
