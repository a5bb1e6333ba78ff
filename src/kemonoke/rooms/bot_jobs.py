"""Asking a bot for a decision in a worker. It is sent a seat's view, and never the state."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Final

from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.core.game import Said
from kemonoke.core.match import Setup
from kemonoke.rooms.hosted_match import HostedMatch
from kemonoke.rooms.membership import Member
from kemonoke.rooms.requests.play import match_and_seat
from kemonoke.rooms.room import Room

# A bot should answer this soon after it is asked, however long it had to wait for a worker.
THINKING_SECONDS: Final = 1.5
# How long it may think once it has a worker. The limit is what lets other rooms have their turn.
MIN_JOB_SECONDS: Final = 0.1
MAX_JOB_SECONDS: Final = 0.7

Choice = int | str | None
"""An action, a statement, or None to wait."""


async def decide(
    room: Room, match: HostedMatch, bot: str, seat: int, legal: Sequence[int]
) -> Choice:
    """Raises TimeoutError if the bot had to be stopped."""
    game = room.state.game
    setup = replace(match.setup, options=game.only_public(match.game.options))
    view, due = match.state.view(seat), time.monotonic() + THINKING_SECONDS
    job = partial(_decide, game, setup, bot, view, legal, tuple(match.said), due)
    seconds = room.runtime.settings.limits.stall_seconds
    return await room.runtime.workers.run(job, seconds, room.code)


async def hint(room: Room, by: Member) -> str | None:
    """The step that the game's adviser would make in the member's place; None if it would wait."""
    match, seat = match_and_seat(room.state, by)
    if any(not member.bot for member in match.lineup if member != by):
        raise Forbidden("hints are for games against bots", code="no-hints")
    if not (legal := match.state.legal_actions(seat)):
        raise WrongState("there is nothing for you to do now", code="no-step")
    try:
        choice = await decide(room, match, room.state.game.bots.adviser, seat, legal)
    except TimeoutError:
        raise WrongState("the server is too busy to think; ask again", code="busy") from None
    return match.game.action_text(choice) if isinstance(choice, int) else None


def _decide(
    game: GameDefinition,
    setup: Setup,
    name: str,
    view: Any,
    legal: Sequence[int],
    talk: Sequence[Said],
    due: float,
) -> Choice:
    now = time.monotonic()
    deadline = min(max(due, now + MIN_JOB_SECONDS), now + MAX_JOB_SECONDS)
    bot = game.bots.make(name, game.open(setup), replace(game.bots.effort, deadline=deadline))
    return bot.act(view, legal, talk, Random())
