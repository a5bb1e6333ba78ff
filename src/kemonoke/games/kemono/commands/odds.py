"""`kemonoke odds`: the exact chances of a Kemono deal."""

import json
import re
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kemonoke.cli.encoding import Encoding

if TYPE_CHECKING:
    from kemonoke.lab import Odds


def odds(
    players: Annotated[
        int | None, typer.Option(help="3 to 7. By default as many as --deck is for, or 5.")
    ] = None,
    deck: Annotated[
        Path | None, typer.Option(help="A deck list, in place of the recommended deck.")
    ] = None,
    hand: Annotated[
        str | None, typer.Option(help="Your two cards by id or name, as in citizen-rock,fennec.")
    ] = None,
    of_set: Annotated[Path | None, typer.Option("--set", help="A card set, if not ours.")] = None,
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the odds as JSON.")] = False,
) -> None:
    """Work out the exact odds of a Kemono deal, before any skill is used."""
    # Imported here, so that the other commands start quickly.
    from kemonoke.lab import kemono_odds

    cards = [] if hand is None else [card.strip() for card in re.split("[,，、]", hand)]
    found = kemono_odds(players=players, hand=cards, deck=deck, set=of_set)
    print(_json(found) if as_json else _text(found))


def _json(found: "Odds") -> str:
    given = {"players": found.players, "deck": found.deck, "hand": found.hand}
    chances = {"peace": found.peace, "counts": found.counts, "seat": found.seat}
    return json.dumps({"raccoons": found.raccoons} | chances | given, default=str)


def _text(found: "Odds") -> str:
    given = f", given that you hold {' and '.join(found.hand)}" if found.hand else ""
    lines = [
        f"Exact odds of the deal for {found.players} players{given}.",
        "",
        _line("peace", found.peace),
        "",
        "How many players have each role" + ", you included" * bool(found.hand),
    ]
    for role in sorted(found.counts, key=lambda role: role != "raccoon"):
        counts = found.counts[role].items()
        lines += (_line(f"{n} {role}{'s' * (n != 1)}", chance) for n, chance in counts)
    lines += ["", "Each other seat's role" if found.hand else "Each seat's role"]
    return "\n".join([*lines, *(_line(*each) for each in found.seat.items())])


def _line(what: str, chance: Fraction) -> str:
    return f"  {what:12}{float(chance):7.1%}  {chance}"
