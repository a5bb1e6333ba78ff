"""The bots of one room: when they act and talk, and what happens if one fails."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Final, NamedTuple

from kemonoke.bots.pace import PACES
from kemonoke.bots.roster import TALKERS, maker
from kemonoke.core.entries import Entry
from kemonoke.core.errors import IllegalAction, WrongState
from kemonoke.rooms.hosted_match import Sitting
from kemonoke.rooms.requests import play, talk
from kemonoke.rooms.room import Room
from kemonoke.rooms.state import Table
from kemonoke.server.ops.faults import log_fault
from kemonoke.server.settings import Settings
from kemonoke.server.workers.jobs import decision
from kemonoke.server.workers.pool import Thinkers
from kemonoke.store.store import StoreUnavailable

REPLY_SECONDS: Final = (1.5, 4.0)
# A bot thinks in the last part of its pause, so that how long it thought does not show.
THINKING_SECONDS: Final = 1.5
RETRY_SECONDS: Final = 1.0


class _Turn(NamedTuple):
    """A choice among `legal`; with none, a turn to talk."""

    sitting: Sitting
    take_backs: int
    seat: int
    legal: tuple[int, ...]
    done_before: int
    """The seat's steps, or its statements. So a turn ends when another server takes it."""


class BotSeats:
    def __init__(self, room: Room, settings: Settings, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._room = room
        self._settings = settings
        self._turns: dict[_Turn, asyncio.Task[None]] = {}
        self._heard: dict[int, tuple[Sitting, int]] = {}
        """By seat, how far the match had come when the bot last thought of what to say."""
        self._failed: set[tuple[int, int]] = set()
        self._rng = Random()

    def review(self, sitting: Sitting | None) -> None:
        """A turn that is still wanted keeps its pause; any other is called off."""
        wanted = self._wanted(sitting) if sitting else []
        if not wanted and not self._turns:
            return
        for turn in self._turns.keys() - wanted:
            self._turns.pop(turn).cancel()
        for turn in wanted:
            if turn not in self._turns:
                self._turns[turn] = asyncio.create_task(self._take(turn))

    def _wanted(self, sitting: Sitting) -> list[_Turn]:
        match, table = sitting.match, self._room.table
        bots = [seat for seat, member in enumerate(sitting.lineup) if table.company.bot_for(member)]
        if not bots:
            return []
        turn, state = partial(_Turn, sitting, match.take_backs), match.state
        turns = [
            turn(seat, tuple(state.legal_actions(seat)), sitting.steps[seat])
            for seat in state.awaited()
            if seat in bots
        ]
        if table.game in TALKERS and not match.is_silent():
            for seat in bots:
                reply = turn(seat, (), sum(said.seat == seat for said in match.said))
                if reply in self._turns or self._heard.get(seat) != (sitting, len(match.line)):
                    turns.append(reply)
        return turns

    async def _take(self, turn: _Turn) -> None:
        pause = self._pause(turn) * self._settings.bot_pace
        due = asyncio.get_running_loop().time() + pause
        await asyncio.sleep(pause - THINKING_SECONDS)
        match = turn.sitting.match
        steps = turn.sitting.steps.total()
        if not turn.legal:
            self._heard[turn.seat] = (turn.sitting, len(match.line))
        choice = await self._think(turn)
        await asyncio.sleep(due - asyncio.get_running_loop().time())

        def request(table: Table) -> list[Entry]:
            # It is no longer wanted if someone got there while the bot was thinking.
            if self._turns.pop(turn, None) is None or choice is None:
                return []
            member = turn.sitting.lineup[turn.seat]
            if isinstance(choice, str):
                may_be_false = turn.sitting.steps.total() != steps
                return [] if may_be_false else talk.say(table, member, choice)
            return play.act(table, member, match.game.action_text(choice))

        try:
            with suppress(IllegalAction, WrongState):
                await self._room.commit(request)
        except Exception as error:  # noqa: BLE001 (it will choose again)
            if not isinstance(error, StoreUnavailable):
                log_fault("a room could not make a bot's step", error, room=self._room.code)
            await asyncio.sleep(RETRY_SECONDS)
        self._room.on_change()

    def _pause(self, turn: _Turn) -> float:
        """From the spectators' view, so that no secret can bear on it."""
        if not turn.legal:
            return self._rng.uniform(*REPLY_SECONDS)
        return PACES[self._room.table.game].pause(turn.sitting.match.state.view(None), self._rng)

    async def _think(self, turn: _Turn) -> int | str | None:
        """A bot that raises, hangs or cheats is replaced by chance for the rest of the match."""
        table, legal = self._room.table, turn.legal
        name = table.company.bot_for(turn.sitting.lineup[turn.seat])
        if name and (table.matches, turn.seat) not in self._failed:
            try:
                decide = decision(turn.sitting, maker(table.game, name), turn.seat, legal)
                choice = await self._thinkers.think(self._settings.limits.stall_seconds, decide)
                return _checked(choice, legal)
            except Exception as error:  # noqa: BLE001 (the match must go on)
                log_fault("a room has replaced a bot", error, room=self._room.code)
                self._failed.add((table.matches, turn.seat))
        return self._rng.choice(legal) if legal else None


def _checked(choice: int | str | None, legal: Sequence[int]) -> int | str | None:
    if not (choice is None or isinstance(choice, str) or choice in legal):
        raise IllegalAction
    return choice
