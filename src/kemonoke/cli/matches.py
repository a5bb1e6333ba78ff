"""The flags that say what is played, for `arena` and `play`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError
from kemonoke.core.match import Setup
from kemonoke.games.kemono.cards.card_set import PLAYERS, deck_size

GameName = Annotated[str, typer.Argument(help="kemono or tsumi.")]
SetFile = Annotated[Path | None, typer.Option("--set", help="A set of your own, as a file.")]
Decks = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        help="Tsumi: a ready deck's id or a deck file, once for each side. Kemono: a deck file.",
    ),
]


def check_bot_count(game: str, bots: int, people: int = 0) -> None:
    if bots + people not in (seats := catalog.listing(game).seating.seats):
        fewest, most = seats[0] - people, seats[-1] - people
        wanted = f"{fewest} to {most}" if fewest < most else most
        noun = "bot" if most == 1 else "bots"
        raise KemonokeError(f"--bots: {game} takes {wanted} {noun}, one a seat, not {bots}")


def usual_seats(game: str, set_file: Path | None, decks: Sequence[str]) -> int:
    """A role deck is for one size of table."""
    if game == "kemono" and decks:
        deck = catalog.from_files(game, set=set_file, deck=decks[0]).options["deck"]
        return min(PLAYERS, key=lambda players: abs(deck_size(players) - len(deck)))
    return catalog.load(game).seats


def chosen_setup(
    game: str, seats: int, set_file: Path | None, decks: Sequence[str | None]
) -> Setup:
    """Checked here, so that a mistake is told once and not by every worker process."""
    seating = catalog.listing(game).seating
    options: dict[str, Any] = {seating.count_option: seats} if seating.count_option else {}
    if len(decks) > (most := seats if seating.own_decks else 1):
        raise KemonokeError(f"--deck: {game} takes at most {most}, not {len(decks)}")
    if decks and seating.own_decks:
        options["decks"] = [*decks, *[None] * (seats - len(decks))]
    elif decks:
        options["deck"] = decks[0]
    setup = catalog.from_files(game, set=set_file, **options)
    catalog.open_game(setup).new_state()
    return setup
