"""`kemonoke arena`: bots play each other."""

import json
from typing import Annotated

import typer

from kemonoke import catalog
from kemonoke.bots.bot import Effort
from kemonoke.cli.encoding import Encoding
from kemonoke.cli.matches import Decks, GameName, SetFile, bots_help, check_bot_count, chosen_setup
from kemonoke.core.errors import KemonokeError

BOTS_HELP = f"""One name a seat, as in strong,easy,easy. {bots_help(people=0)}
Your own is module:Class or file.py:Class."""


def arena(
    game: GameName,
    bots: Annotated[str, typer.Option(help=BOTS_HELP)],
    games: Annotated[int, typer.Option(min=1, max=10**9)] = 100,
    seed: int = 0,
    think_ms: Annotated[
        float | None, typer.Option(min=0.1, max=60_000, help="The time for one decision.")
    ] = None,
    searches: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="A fixed count instead; 400 by default.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; one a core by default.")
    ] = None,
    set_file: SetFile = None,
    decks: Decks = None,
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Have bots play, with seats and decks rotated. Without --think-ms, a seed repeats exactly."""
    # Imported here, so that the other commands start quickly.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from kemonoke.bots.external import entrant
    from kemonoke.lab.arena import Arena, interval, tally

    definition = catalog.definition(game)
    names = [name.strip() for name in bots.split(",")]
    check_bot_count(definition, len(names))
    entrants = tuple(entrant(definition.bots, name) for name in names)
    setup = chosen_setup(definition, len(names), set_file, decks or [])
    results = Arena(definition, setup, entrants, _effort(think_ms, searches), seed).run(games, jobs)

    columns, console = (*Progress.get_default_columns(), MofNCompleteColumn()), Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=games)
        wins, no_winner = tally(results, len(names), lambda: bar.advance(task))

    intervals = [interval(won, games) for won in wins]
    if as_json:
        rounded = [[round(bound, 4) for bound in each] for each in intervals]
        found = {"games": games, "wins": wins, "bots": names, "intervals": rounded}
        print(json.dumps(found | {"no_winner": no_winner}))
        return
    width = max(8, *map(len, names))
    print(f"{'bot':{width}}{'wins':>8}{'rate':>8}  95% interval")
    for name, won, (low, high) in zip(names, wins, intervals, strict=True):
        print(f"{name:{width}}{won:8}{won / games:8.1%}  {low:.1%} to {high:.1%}")
    print(f"{games} games of {game} among bots, seed {seed}; {no_winner} had no winner.")
    if sum(wins) + no_winner > games:
        print("Several seats can win one game.")


def _effort(think_ms: float | None, searches: int | None) -> Effort:
    if think_ms is None:
        return Effort(searches) if searches else Effort()
    if searches:
        raise KemonokeError("give --think-ms or --searches, not both")
    if not think_ms > 0:
        raise KemonokeError("--think-ms: give a number of milliseconds")
    return Effort(seconds=think_ms / 1000)
