"""`kemonoke play`: one game in the terminal, against bots."""

import os
import secrets
from enum import StrEnum
from random import Random
from typing import Annotated

import typer

from kemonoke import catalog
from kemonoke.cli.encoding import Encoding
from kemonoke.cli.matches import (
    Decks,
    GameName,
    SetFile,
    bots_help,
    check_bot_count,
    chosen_setup,
    default_seats,
)
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized

BOTS_HELP = f"""Your opponents, as in normal,easy,easy. {bots_help(people=1)}
By default all are easy."""


class Lang(StrEnum):
    ja = "ja"
    en = "en"


def play(
    game: GameName,
    bots: Annotated[str | None, typer.Option(help=BOTS_HELP)] = None,
    seat: Annotated[
        int | None, typer.Option(min=0, help="Yours, from 0; by lot by default.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Gives the same deal and dice again.")] = None,
    lang: Annotated[Lang | None, typer.Option(help="By default, that of your locale.")] = None,
    set_file: SetFile = None,
    decks: Decks = None,
    encoding: Encoding = None,
) -> None:
    """Play against bots in the terminal. Where players bring decks, the first --deck is yours."""
    # Imported here, so that the other commands start quickly.
    from kemonoke.bots.bot import Effort
    from kemonoke.bots.external import entrant

    definition = catalog.definition(game)
    if bots is None:
        names = [definition.bots.default] * (default_seats(definition, set_file, decks or []) - 1)
    else:
        names = [name.strip() for name in bots.split(",")]
    check_bot_count(definition, len(names), people=1)
    factories, seats = [entrant(definition.bots, name) for name in names], len(names) + 1
    seed = secrets.randbelow(10**6) if seed is None else seed
    seat = Random(seed).randrange(seats) if seat is None else seat
    if seat >= seats:
        raise KemonokeError(f"--seat: the seats are 0 to {seats - 1}, not {seat}")

    setup = chosen_setup(definition, seats, set_file, decks or [])
    chosen = definition.open_swapped(setup) if seat else definition.open(setup)

    is_japanese = lang == Lang.ja if lang else _locale().startswith("ja")
    names = [name.rpartition(":")[2].rpartition(".")[2] for name in names]
    names.insert(seat, "あなた" if is_japanese else "you")
    text = definition.renderer.load()(chosen.guide(), "ja" if is_japanese else "en", names)
    person = definition.terminal.load()(chosen, seat, text)
    person.play([make(chosen.without_secrets(), Effort()) for make in factories], seed)
    again = text.format(Localized("同じ配りでもう一度：", "For the same deal again: "))
    print(f"{again}--seed {seed} --seat {seat}")


def _locale() -> str:
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
