"""What the server hands to its thinkers. A bot is sent a seat's view, and never the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from kemonoke import catalog
from kemonoke.bots.pace import PACES
from kemonoke.bots.roster import Maker, make_bot
from kemonoke.core.game import Said
from kemonoke.core.match import Setup
from kemonoke.core.record import Record
from kemonoke.formats.stored_json import record_in
from kemonoke.games.kemono.bots.minds import Mind, minds_in
from kemonoke.games.tsumi.bots.review import Review, review_of
from kemonoke.rooms.hosted_match import Sitting


def decision(
    sitting: Sitting, maker: Maker, seat: int, legal: Sequence[int]
) -> Callable[[], int | str | None]:
    match = sitting.match
    setup = replace(sitting.setup, options=match.game.without_secrets().options)
    return partial(_decide, setup, maker, match.state.view(seat), legal, tuple(match.said))


def _decide(
    setup: Setup, maker: Maker, view: Any, legal: Sequence[int], talk: Sequence[Said]
) -> int | str | None:
    bot = maker(catalog.open_game(setup).without_secrets(), PACES[setup.game].effort)
    return bot.act(view, legal, talk, Random())


def review(uploaded: bytes) -> Review:
    record = record_in(uploaded)
    return review_of(record.replay(catalog.open_game(record.setup)))


def minds(record: Record, names: Mapping[int, str]) -> list[Mind]:
    """`names` are those of the bots, by seat."""
    game = catalog.open_game(record.setup)
    bots = {seat: make_bot(game, name, PACES[game.name].effort) for seat, name in names.items()}
    return minds_in(record.replay(game), bots)
