"""The `kemonoke` command. A mistake gives a line on stderr for each problem, and status 2."""

import io
import os
import sys
from typing import Annotated

import typer

from kemonoke import __version__, catalog
from kemonoke.cli.arena import arena
from kemonoke.cli.backup import backup
from kemonoke.cli.check import check
from kemonoke.cli.game_commands import GameCommands
from kemonoke.cli.play import play
from kemonoke.cli.referee import referee
from kemonoke.cli.remove import remove
from kemonoke.cli.replay import replay
from kemonoke.cli.serve import serve
from kemonoke.cli.transfer import transfer
from kemonoke.core.errors import KemonokeError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, play, arena, check, replay, referee, backup, transfer, remove):
    app.command()(command)
balance = typer.Typer(help="Measure a game's balance by bot play, or search for a deck.")
app.add_typer(balance, name="balance")
for game in catalog.GAMES.values():
    own = game.commands.load() if game.commands else GameCommands()
    for own_command in own.top_level:
        app.command()(own_command)
    if own.balance:
        balance.command(game.name)(own.balance)


@app.callback(invoke_without_command=True)
def kemonoke(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A table for けものだーれ (kemono) and 妖怪つみつみショーギ (tsumi)."""
    if version:
        notes = "; ".join(game.build_note for game in catalog.GAMES.values() if game.build_note)
        print(f"kemonoke {__version__} ({notes})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe is not UTF-8 by default, and could not carry the games' names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = app(prog_name="kemonoke", standalone_mode=False)
        sys.stdout.flush()
    except KemonokeError as error:
        print(error, file=sys.stderr)
        status = 2
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        status = 2
    except typer.Abort:
        status = 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
