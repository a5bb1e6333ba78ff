"""The flags and the running of `kemonoke balance`. Each game defines its own subcommand."""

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


def run_question(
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
    # Printed first, so that the report is not lost if a file cannot be written.
    print(report.to_json() if as_json else report.to_text(shutil.get_terminal_size().columns))
    if csv:
        _write(csv, report.to_csv(), "utf-8-sig")  # Without a BOM, Excel garbles Japanese.
    if html:
        _write(html, report.to_html(), "utf-8")


def given_options(house_rules: list[str] | None, **flags: object) -> dict[str, Any]:
    """Flags that were left out are left to the lab's own defaults."""
    rules = {
        name: parsed_value(text)
        for name, text in name_value_pairs(house_rules or [], "--option").items()
    }
    if taken := sorted(rules.keys() & {*flags, "want", "owned", "self"}):
        raise KemonokeError(*(f"--option: {name} is no house rule; see --help" for name in taken))
    return rules | {name: value for name, value in flags.items() if value is not None}


def name_value_pairs(texts: list[str], flag: str) -> dict[str, str]:
    pairs = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise KemonokeError(f"{flag}: {quoted(text)} is not of the form NAME=VALUE")
        if (name := name.strip()) in pairs:
            raise KemonokeError(f"{flag}: {quoted(name)} is given twice")
        pairs[name] = value.strip()
    return pairs


def comma_separated(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def parsed_value(text: str) -> object:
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
