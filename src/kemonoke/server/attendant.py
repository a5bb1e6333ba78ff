"""What a room does by itself: time-outs, going along, and the bots' moves."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from kemonoke.bots.roster import PAUSES, make_bot
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.server.room import Room
from kemonoke.server.settings import Settings
from kemonoke.table import play
from kemonoke.table.refusals import NotNow
from kemonoke.table.table import Sitting

log = logging.getLogger("kemonoke")

# Absence comes about with no change to the table, so it is looked for this often.
LOOK_UP_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class _Turn:
    """A bot will choose among `legal` at play time `due`."""

    legal: list[int]
    due: float


class Attendant:
    def __init__(self, room: Room, settings: Settings) -> None:
        self._room = room
        self._settings = settings
        self._turns: dict[int, _Turn] = {}
        self._rng = Random()

    async def run(self) -> None:
        with self._room.watch() as changed:
            while True:
                changed.clear()
                try:
                    wait = await self._attend()
                except KemonokeError as error:
                    log.warning("room %s will try again: %s", self._room.code, error)
                    wait = LOOK_UP_SECONDS
                except Exception:
                    log.exception("room %s will try again", self._room.code)
                    wait = LOOK_UP_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await changed.wait()

    async def _attend(self) -> float | None:
        """Do what is due; returns the seconds until more could be, or None for never."""
        room, table = self._room, self._room.table
        await room.commit(play.time_out)
        await room.commit(partial(play.go_along, absent=room.absent(self._settings.absent_seconds)))
        sitting = table.running()
        if sitting is None or table.paused:
            self._turns = {}
            return None
        self._plan_turns(sitting)
        waits = {seat: turn.due - table.now() for seat, turn in self._turns.items()}
        if waits and waits[seat := min(waits, key=waits.__getitem__)] <= 0:
            await self._play_bot(sitting, seat, self._turns.pop(seat).legal)
            return 0
        timer = sitting.countdown.soonest()
        timers = [sitting.countdown.left(timer, table.now())] if timer else []
        absence = [LOOK_UP_SECONDS] if sitting.match.game.consents else []
        return min([*waits.values(), *timers, *absence], default=None)

    def _plan_turns(self, sitting: Sitting) -> None:
        state, table = sitting.match.state, self._room.table
        earlier, self._turns = self._turns, {}
        for seat in state.awaited():
            if sitting.lineup[seat].bot:
                turn, legal = earlier.get(seat), state.legal_actions(seat)
                if turn is None or turn.legal != legal:
                    pause = PAUSES[table.game](state.view(seat), self._rng)
                    turn = _Turn(legal, table.now() + pause * self._settings.bot_pace)
                self._turns[seat] = turn

    async def _play_bot(self, sitting: Sitting, seat: int, legal: list[int]) -> None:
        game, member = sitting.match.game, sitting.lineup[seat]
        assert member.bot is not None
        view = sitting.match.state.view(seat)
        action = await asyncio.to_thread(make_bot(game, member.bot).act, view, legal, (), Random())
        if action is not None and self._room.table.sitting is sitting:
            # Someone may have got there while the bot was thinking; it will think again.
            with suppress(IllegalAction, NotNow):
                await self._room.commit(
                    partial(play.act, by=member, action=game.action_text(action))
                )
