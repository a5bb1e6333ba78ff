"""Asking a bot for a decision in a worker. It is sent a seat's view, and never the state."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Final, TypeVar

from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.core.game import Said
from kemonoke.core.match import Setup
from kemonoke.rooms.hosted_match import HostedMatch
from kemonoke.rooms.membership import Member
from kemonoke.rooms.requests.play import match_and_seat
from kemonoke.rooms.room import Room

T = TypeVar("T")

# A bot should answer this soon after it is asked, however long it had to wait for a worker.
THINKING_SECONDS: Final = 1.5
# How long it may think once it has a worker. The limit is what lets other rooms have their turn.
MIN_JOB_SECONDS: Final = 0.1
MAX_JOB_SECONDS: Final = 0.7
# A slow device scales those, but its player still has an answer within THINKING_SECONDS.
MAX_SCALED_JOB_SECONDS: Final = 1.3

Choice = int | str | None
"""An action, a statement, or None to wait."""


async def decide(
    room: Room, match: HostedMatch, bot: str, seat: int, legal: Sequence[int]
) -> Choice:
    """Raises TimeoutError if the bot had to be stopped."""
    view, due = match.state.view(seat), time.monotonic() + THINKING_SECONDS
    setup = _public_setup(room, match)
    talk, scale = tuple(match.said), room.runtime.settings.bot_time
    job = partial(_decide, room.state.game, setup, bot, view, legal, talk, due, scale)
    return await _run(room, job)


async def hint(room: Room, by: Member) -> str | None:
    """The step that the game's adviser would make in the member's place; None if it would wait."""
    match, seat = _seat_to_advise(room, by)
    adviser, legal = room.state.game.bots.adviser, match.state.legal_actions(seat)
    choice = await _unless_busy(decide(room, match, adviser, seat, legal))
    return match.game.action_text(choice) if isinstance(choice, int) else None


async def advice(room: Room, by: Member, advise: Callable[[Any, Any, Random], T]) -> T:
    """A game's own kind of hint. `advise` gets the game without secrets, and the member's view."""
    match, seat = _seat_to_advise(room, by)
    setup, view = _public_setup(room, match), match.state.view(seat)
    return await _unless_busy(_run(room, partial(_advise, room.state.game, setup, advise, view)))


def _seat_to_advise(room: Room, by: Member) -> tuple[HostedMatch, int]:
    match, seat = match_and_seat(room.state, by)
    if any(not member.bot for member in match.lineup if member != by):
        raise Forbidden("hints are for games against bots", code="no-hints")
    if not match.state.legal_actions(seat):
        raise WrongState("there is nothing for you to do now", code="no-step")
    return match, seat


def _public_setup(room: Room, match: HostedMatch) -> Setup:
    return replace(match.setup, options=room.state.game.only_public(match.game.options))


async def _run(room: Room, job: Callable[[], T]) -> T:
    seconds = room.runtime.settings.limits.stall_seconds
    return await room.runtime.workers.run(job, seconds, room.code)


async def _unless_busy(answer: Awaitable[T]) -> T:
    try:
        return await answer
    except TimeoutError:
        raise WrongState("the server is too busy to think; ask again", code="busy") from None


def _advise(
    game: GameDefinition, setup: Setup, advise: Callable[[Any, Any, Random], T], view: Any
) -> T:
    return advise(game.open(setup).without_secrets(), view, Random())


def _decide(
    game: GameDefinition,
    setup: Setup,
    name: str,
    view: Any,
    legal: Sequence[int],
    talk: Sequence[Said],
    due: float,
    scale: float = 1,
) -> Choice:
    now, usual = time.monotonic(), game.bots.effort
    longest = min(scale * MAX_JOB_SECONDS, MAX_SCALED_JOB_SECONDS)
    deadline = min(max(due, now + scale * MIN_JOB_SECONDS), now + longest)
    effort = replace(usual, seconds=usual.seconds and scale * usual.seconds, deadline=deadline)
    bot = game.bots.make(name, game.open(setup), effort)
    return bot.act(view, legal, talk, Random())
