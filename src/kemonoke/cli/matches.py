"""The flags that say what is played, for `arena` and `play`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from kemonoke import catalog, loading
from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import KemonokeError
from kemonoke.core.match import Setup
from kemonoke.core.messages import one_of

GameName = Annotated[str, typer.Argument(help=f"{one_of(catalog.GAMES)}.")]
SetFile = Annotated[Path | None, typer.Option("--set", help="A set of your own, as a file.")]
Decks = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        help="A deck file or a ready deck's id. Where players bring decks, give one for each.",
    ),
]


def bots_help(people: int) -> str:
    """How many bots each game takes beside so many people, and their names."""
    return " ".join(
        f"For {game.name}, {_bots_needed(game, people)}: {one_of(game.bots.factories)}."
        for game in catalog.GAMES.values()
    )


def check_bot_count(game: GameDefinition, bots: int, people: int = 0) -> None:
    if bots + people not in game.seating.seats:
        needed = _bots_needed(game, people)
        raise KemonokeError(f"--bots: {game.name} takes {needed}, one a seat, not {bots}")


def default_seats(game: GameDefinition, set_file: Path | None, decks: Sequence[str]) -> int:
    """As many as a given shared deck is for, or else the game's default."""
    if decks and (rules := game.decks) and not game.own_decks:
        setup = loading.from_files(game.name, set=set_file, **{rules.option: decks[0]})
        if seats := rules.seats_for(setup.options[rules.option]):
            return seats
    return game.open(game.setup({})).seats


def chosen_setup(
    game: GameDefinition, seats: int, set_file: Path | None, decks: Sequence[str | None]
) -> Setup:
    """Checked here, so that a mistake is reported once and not by every worker process."""
    count_option = game.seating.count_option
    options: dict[str, Any] = {count_option: seats} if count_option else {}
    if len(decks) > (most := seats if game.own_decks else 1 if game.decks else 0):
        raise KemonokeError(f"--deck: {game.name} takes at most {most}, not {len(decks)}")
    if decks and game.decks:
        padded = [*decks, *[None] * (seats - len(decks))]
        options[game.decks.option] = padded if game.own_decks else decks[0]
    setup = loading.from_files(game.name, set=set_file, **options)
    game.open(setup).new_state()
    return setup


def _bots_needed(game: GameDefinition, people: int) -> str:
    fewest, most = game.seating.seats[0] - people, game.seating.seats[-1] - people
    return f"{fewest} to {most} bots" if fewest < most else f"{most} bot{'s' * (most != 1)}"
