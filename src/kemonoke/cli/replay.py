"""`kemonoke replay`: verify a record by playing it again, and print the game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from kemonoke import catalog, loading
from kemonoke.cli.encoding import Encoding
from kemonoke.core import entries
from kemonoke.core.game import CHANCE, CLOCK
from kemonoke.core.record import Record

ENDINGS = {
    "resigned": " by resignation",
    "timed-out": " on time",
    "agreed": ", by agreement",
    "stopped": ": it was stopped",
}


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as downloaded after a match.")],
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a summary as JSON.")] = False,
) -> None:
    """Verify a record by playing it again, and print the game."""
    with loading.reading(file) as text:
        record = Record.from_json(text)
        match = record.replay(record.open(catalog.open_game))
    names = ["".join(filter(str.isprintable, name)) for name in record.players]
    if as_json:
        result = match.result and {"winners": match.result.winners}
        summary = {"game": record.setup.game, "players": names, "entries": len(record.entries)}
        print(json.dumps({**summary, "result": result}, ensure_ascii=False))
        return

    print(f"{record.setup.game}: {', '.join(f'{n} {name}' for n, name in enumerate(names))}")
    for entry in record.entries:
        minutes, seconds = divmod(int(entry.at), 60)
        print(f"{minutes:3}:{seconds:02}  {_described(entry, names)}")
    if match.result is None:
        print("Verified. The match is unfinished.")
    else:
        winners = ", ".join(names[seat] for seat in match.result.winners)
        outcome = f"Won by {winners}" if winners else "No winner"
        print(f"Verified. {outcome}{ENDINGS.get(match.ending or '', '')}.")


def _described(entry: entries.MatchEntry, names: list[str]) -> str:
    match entry:
        case entries.Step():
            actors = {CHANCE: "(chance)", CLOCK: "(clock)", **dict(enumerate(names))}
            return f"{actors[entry.actor]}: {entry.action}"
        case entries.TakeBack():
            return f"{names[entry.actor]}: takes back {entry.steps}"
        case entries.Say():
            return f'{names[entry.seat]}: says "{entry.statement}"'
        case entries.Resign() | entries.OfferDraw() | entries.OutOfTime():
            return f"{names[entry.seat]}: {entry.kind}"
    return entry.kind
