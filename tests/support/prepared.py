"""Rooms that are already in the middle of a seeded game when a server opens them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product
from random import Random

from kemonoke.rooms.credentials import CODE_LETTERS
from kemonoke.rooms.requests import lobby
from kemonoke.store.sqlite import SqliteStore
from tests.support.bots import make_bot
from tests.support.local_room import LocalRoom

_codes = ("CCCC" + "".join(end) for end in product(CODE_LETTERS, repeat=2))


def _with_store(folder, work):
    # On a thread of its own, since Playwright keeps this one's event loop to itself.
    with closing(SqliteStore(folder / "kemonoke.db")) as store, ThreadPoolExecutor() as aside:
        return aside.submit(asyncio.run, work(store)).result()


def store_room(folder, log):
    """Returns its code. A member's token is their number."""
    code = next(_codes)
    _with_store(folder, lambda store: store.append(code, 0, log))
    return code


def stored_entries(folder, code, after):
    return _with_store(folder, lambda store: store.read(code, after))


def tsumi_game_where(wanted, names=("Aoi", "Ben"), **options):
    """The log of two greedy players' game, up to a step of the host's where `wanted(snapshot)`."""
    for seed in range(300):
        local, rng = LocalRoom("tsumi", guests=1, seed=seed, names=names, **options), Random(seed)
        local.by(0, lobby.start, 0)
        game = local.state.match.game
        bot = make_bot(game, "greedy")
        while (member := local.sees().view.actor) is not None:
            room = local.sees(member)
            if member == 0 and wanted(room):
                return local.log
            action = bot.act(room.view, list(map(game.parse_action, room.legal)), (), rng)
            local.play(member, game.action_text(action))
    raise AssertionError("no game came to that")


def may(room, verb):
    return [step for step in room.legal if step.startswith(verb)]


def at_the_first_turn():
    return tsumi_game_where(lambda room: room.view.turn == 1 and may(room, "end"))


def at_a_suggestion_of_several_steps():
    return tsumi_game_where(
        lambda room: may(room, "tuck") and room.hints.suggested[1:] and not room.hints.only_way
    )
