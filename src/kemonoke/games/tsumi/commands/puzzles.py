"""`kemonoke puzzles`: Tsumi's "win this turn" positions."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from fractions import Fraction
from typing import Annotated

import typer

from kemonoke.games.tsumi.puzzles.puzzle import Puzzle, built_in_puzzles, puzzle_with_id


def puzzles(
    puzzle_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Draw this puzzle, and give its answer.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the puzzles as JSON.")] = False,
) -> None:
    """List Tsumi's puzzles: positions to win within one turn, solved exactly."""
    chosen = built_in_puzzles().values() if puzzle_id is None else [puzzle_with_id(puzzle_id)]
    if as_json:
        print(json.dumps({"puzzles": [asdict(each) for each in chosen]}))
    else:
        print(_table(chosen) if puzzle_id is None else _drawing(*chosen))


def _table(chosen: Iterable[Puzzle]) -> str:
    rows = (
        f"{each.id:10}{each.grade:5}{_percent(each.chance):>8}{_percent(each.natural):>9}"
        f"  {', '.join(each.ideas)}"
        for each in chosen
    )
    heading = f"{'id':10}{'grade':5}{'best':>8}{'natural':>9}  ideas"
    return "\n".join([heading, *rows, "", "`kemonoke puzzles ID` draws one."])


def _drawing(puzzle: Puzzle) -> str:
    # Imported here, so that the other commands start quickly.
    from kemonoke.games.tsumi.puzzles.turn import GAME
    from kemonoke.games.tsumi.text.renderer import TsumiRenderer

    state = GAME.state_at(puzzle.position)
    mover = state.position.mover()
    names = ["You" if side == mover else "Defender" for side in (0, 1)]
    renderer = TsumiRenderer(GAME.guide(), names=names)
    kings = puzzle.position.sides[1 - mover].kings
    return "\n".join(
        [
            renderer.picture(state.view(mover)),
            f"The defender's king tiles: {', '.join(kings)}",
            "",
            f"Win this turn. The best line does so with a chance of {puzzle.chance} "
            f"({_percent(puzzle.chance)}), and natural play with {_percent(puzzle.natural)}.",
            f"Answer: {', '.join(puzzle.answer)}",
        ]
    )


def _percent(chance: str) -> str:
    return f"{float(Fraction(chance)):.1%}"
