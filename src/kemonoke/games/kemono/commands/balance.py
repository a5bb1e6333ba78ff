"""`kemonoke balance kemono`."""

from pathlib import Path
from typing import Annotated

import typer

from kemonoke.cli import balance
from kemonoke.cli.encoding import Encoding
from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import quoted


def balance_kemono(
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
    of_set: balance.Set = None,
    option: balance.Rules = None,
    games: balance.Games = None,
    budget: balance.Budget = None,
    bot: balance.Bot = "strong",
    searches: balance.Searches = None,
    seed: balance.Seed = 0,
    jobs: balance.Jobs = None,
    scheduler: balance.Scheduler = None,
    checkpoint: balance.Checkpoint = None,
    encoding: Encoding = None,
    as_json: balance.Json = False,
    csv: balance.Csv = None,
    html: balance.Html = None,
) -> None:
    """Each team's win rate and each skill's effect, by table size; or a search for a role deck."""
    if budget is not None and want is None:
        raise KemonokeError("--budget is for a search; say what to search for with --want")
    sizes = (
        None
        if players is None
        else [balance.parsed_value(size) for size in balance.comma_separated(players)]
    )
    laid_out = None if skills is None else balance.comma_separated(skills)
    given = balance.given_options(
        option, players=sizes, deck=deck, skills=laid_out, set=of_set, games=games, budget=budget
    )
    shares = None if want is None else _shares(want)
    balance.run_question(
        lambda lab: lab.kemono(**given) if shares is None else lab.closest_deck(shares, **given),
        {"bot": bot, "searches": searches, "seed": seed, "jobs": jobs, "scheduler": scheduler},
        checkpoint,
        as_json=as_json,
        csv=csv,
        html=html,
    )


def _shares(want: str) -> dict[str, float]:
    shares = {}
    for outcome, text in balance.name_value_pairs(balance.comma_separated(want), "--want").items():
        try:
            shares[outcome] = float(text.removesuffix("%")) / 100
        except ValueError:
            raise KemonokeError(f"--want: {quoted(text)} is not a percentage") from None
    return shares
