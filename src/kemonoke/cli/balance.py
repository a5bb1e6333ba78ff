"""`kemonoke balance`: what bot play says of a table or a deck."""

import json
import logging
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import platformdirs
import typer

from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import quoted

if TYPE_CHECKING:
    from kemonoke.lab import Lab, Report

balance = typer.Typer(help="Measure a game's balance by bot play, or search for a deck.")


def _flag(panel: str, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel, show_default=False)


Set = Annotated[Path | None, typer.Option("--set", help="A set's table, if not ours.")]
Rules = Annotated[
    list[str] | None, typer.Option("--option", help="A house rule as NAME=VALUE; may be repeated.")
]
Games = Annotated[int | None, _flag("Play", "Games for each thing measured.")]
Budget = Annotated[int | None, _flag("Play", "Games that a search may play.")]
Bot = Annotated[str, _flag("Play", "The bot in every seat; strong by default.")]
Searches = Annotated[int | None, _flag("Play", "strong's effort for one decision.")]
Seed = Annotated[int, _flag("Play", "The same seed gives the same report, wherever it is run.")]
Jobs = Annotated[int | None, _flag("Running", "Processes; one a core by default.")]
Scheduler = Annotated[str | None, _flag("Running", "A Dask scheduler, as in tcp://HOST:8786.")]
Checkpoint = Annotated[
    Path | None, _flag("Running", "Where an unfinished run is kept, if not in your cache folder.")
]
Json = Annotated[bool, _flag("Report", "Print JSON in place of tables.", "--json")]
Csv = Annotated[Path | None, _flag("Report", "Also write the figures to this file.")]
Html = Annotated[Path | None, _flag("Report", "Also write a page with plots to this file.")]


@balance.command()
def kemono(
    players: Annotated[
        str | None, typer.Option(help="Table sizes, as in 3,5. By default all; 5 for a search.")
    ] = None,
    deck: Annotated[
        Path | None, typer.Option(help="A deck list, in place of the recommended deck.")
    ] = None,
    skills: Annotated[
        str | None, typer.Option(help="The skills laid out, as in scent,burrow.")
    ] = None,
    want: Annotated[
        str | None,
        typer.Option(help="Search for the deck closest to these percentages: village=50,peace=10."),
    ] = None,
    of_set: Set = None,
    option: Rules = None,
    games: Games = None,
    budget: Budget = None,
    bot: Bot = "strong",
    searches: Searches = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    checkpoint: Checkpoint = None,
    as_json: Json = False,
    csv: Csv = None,
    html: Html = None,
) -> None:
    """Each team's win rate and each skill's effect, by table size; or a search for a role deck."""
    if budget is not None and want is None:
        raise KemonokeError("--budget is for a search; say what to search for with --want")
    sizes = None if players is None else [_value(size) for size in _words(players)]
    laid_out = None if skills is None else _words(skills)
    given = _given(
        option, players=sizes, deck=deck, skills=laid_out, set=of_set, games=games, budget=budget
    )
    shares = None if want is None else _shares(want)
    _answer(
        lambda lab: lab.kemono(**given) if shares is None else lab.closest_deck(shares, **given),
        {"bot": bot, "searches": searches, "seed": seed, "jobs": jobs, "scheduler": scheduler},
        checkpoint,
        as_json=as_json,
        csv=csv,
        html=html,
    )


@balance.command()
def tsumi(
    deck: Annotated[
        list[str] | None,
        typer.Option(help="A deck list or a ready deck, to play the field; may be repeated."),
    ] = None,
    field: Annotated[
        list[str] | None,
        typer.Option(help="A deck of the field; may be repeated. By default, the ready decks."),
    ] = None,
    owned: Annotated[
        str | None, typer.Option(help="Search for the best deck from this list of tiles, or all.")
    ] = None,
    of_set: Set = None,
    option: Rules = None,
    games: Games = None,
    budget: Budget = None,
    bot: Bot = "strong",
    searches: Searches = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    checkpoint: Checkpoint = None,
    as_json: Json = False,
    csv: Csv = None,
    html: Html = None,
) -> None:
    """Matchups, how games go and each tile's effect; or a search for the best deck."""
    if budget is not None and owned is None:
        raise KemonokeError("--budget is for a search; give the tiles to search among with --owned")
    if deck and owned is not None:
        raise KemonokeError("give --deck to measure a deck, or --owned to search for one, not both")
    given = _given(option, decks=deck or None, field=field, set=of_set, games=games, budget=budget)
    tiles = None if owned == "all" else owned
    _answer(
        lambda lab: lab.tsumi(**given) if owned is None else lab.best_deck(tiles, **given),
        {"bot": bot, "searches": searches, "seed": seed, "jobs": jobs, "scheduler": scheduler},
        checkpoint,
        as_json=as_json,
        csv=csv,
        html=html,
    )


def _answer(
    question: "Callable[[Lab], Report]",
    settings: dict[str, Any],
    checkpoint: Path | None,
    *,
    as_json: bool,
    csv: Path | None,
    html: Path | None,
) -> None:
    # Imported here, so that the other commands start quickly.
    from kemonoke.core.extras import require
    from kemonoke.lab import Lab
    from kemonoke.lab.output.progress import shown_progress

    if html:
        require("matplotlib", "lab", "--html")
    _check_writable(csv, html)
    logging.disable()  # Dask logs a traceback for each failure that the lab puts in a line.
    checkpoint = checkpoint or platformdirs.user_cache_path("kemonoke", appauthor=False) / "lab.db"
    try:
        with shown_progress() as progress:
            report = question(Lab(**settings, checkpoint=checkpoint, progress=progress))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        raise typer.Abort from None
    # First, so that a file which cannot be written after all does not cost the answer.
    print(report.to_json() if as_json else report.to_text(shutil.get_terminal_size().columns))
    if csv:
        _write(csv, report.to_csv(), "utf-8-sig")  # Without the mark, Excel garbles Japanese.
    if html:
        _write(html, report.to_html(), "utf-8")


def _given(house_rules: list[str] | None, **flags: object) -> dict[str, Any]:
    """Flags that were left out are left to the lab's own defaults."""
    rules = {name: _value(text) for name, text in _pairs(house_rules or [], "--option").items()}
    if taken := sorted(rules.keys() & {*flags, "want", "owned", "self"}):
        raise KemonokeError(*(f"--option: {name} is no house rule; see --help" for name in taken))
    return rules | {name: value for name, value in flags.items() if value is not None}


def _shares(want: str) -> dict[str, float]:
    shares = {}
    for outcome, text in _pairs(_words(want), "--want").items():
        try:
            shares[outcome] = float(text.removesuffix("%")) / 100
        except ValueError:
            raise KemonokeError(f"--want: {quoted(text)} is not a percentage") from None
    return shares


def _pairs(texts: list[str], flag: str) -> dict[str, str]:
    pairs = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise KemonokeError(f"{flag}: {quoted(text)} is not of the form NAME=VALUE")
        if (name := name.strip()) in pairs:
            raise KemonokeError(f"{flag}: {quoted(name)} is given twice")
        pairs[name] = value.strip()
    return pairs


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def _value(text: str) -> object:
    """A number, true or false; anything else is for the game to refuse in its own words."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _check_writable(csv: Path | None, html: Path | None) -> None:
    if csv and csv == html:
        raise KemonokeError("--csv and --html need a file each")
    for path in filter(None, (csv, html)):
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
            raise KemonokeError(f"{path}: this is a folder; give a file's name")
        if not os.path.isdir(path.parent):  # noqa: PTH112
            raise KemonokeError(f"{path}: there is no folder {path.parent}")
        if not os.access(path if os.path.lexists(path) else path.parent, os.W_OK):
            raise KemonokeError(f"{path}: you may not write there")


def _write(path: Path, text: str, encoding: str) -> None:
    try:
        path.write_text(text, encoding)
    except OSError as error:
        raise KemonokeError(f"{path}: cannot write it: {error.strerror}") from None
