"""`kemonoke balance tsumi`."""

from typing import Annotated

import typer

from kemonoke.cli import balance
from kemonoke.cli.encoding import Encoding
from kemonoke.core.errors import KemonokeError


def balance_tsumi(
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
    """Matchups, how games go and each tile's effect; or a search for the best deck."""
    if budget is not None and owned is None:
        raise KemonokeError("--budget is for a search; give the tiles to search among with --owned")
    if deck and owned is not None:
        raise KemonokeError("give --deck to measure a deck, or --owned to search for one, not both")
    given = balance.given_options(
        option, decks=deck or None, field=field, set=of_set, games=games, budget=budget
    )
    tiles = None if owned == "all" else owned
    balance.run_question(
        lambda lab: lab.tsumi(**given) if owned is None else lab.best_deck(tiles, **given),
        {"bot": bot, "searches": searches, "seed": seed, "jobs": jobs, "scheduler": scheduler},
        checkpoint,
        as_json=as_json,
        csv=csv,
        html=html,
    )
