"""What a room does by itself: time-outs, going along, and the bots' moves."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

from kemonoke.bots.roster import PAUSES, TALKERS, make_bot
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.core.log import Entry
from kemonoke.server.room import Room
from kemonoke.server.settings import Settings
from kemonoke.table import play, talk
from kemonoke.table.refusals import NotNow
from kemonoke.table.sitting import Sitting
from kemonoke.table.table import Table

log = logging.getLogger("kemonoke")

# Absence comes about with no change to the table, so it is looked for this often.
LOOK_UP_SECONDS = 1.0
REPLY_SECONDS = (1.5, 4.0)


@dataclass(frozen=True, slots=True)
class _Turn:
    """A bot will choose among `legal` at play time `due`; with none, it may talk."""

    legal: list[int]
    due: float


class Attendant:
    def __init__(self, room: Room, settings: Settings) -> None:
        self._room = room
        self._settings = settings
        self._turns: dict[tuple[int, Literal["act", "talk"]], _Turn] = {}
        self._heard: tuple[Sitting, int] | None = None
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
        await room.commit(partial(play.go_along, absent=room.presence.absent()))
        sitting = table.running()
        if sitting is None or table.paused:
            self._turns = {}
            return None
        self._plan_turns(sitting)
        waits = {key: turn.due - table.now() for key, turn in self._turns.items()}
        if waits and waits[key := min(waits, key=waits.__getitem__)] <= 0:
            await self._play_bot(sitting, key[0], self._turns.pop(key).legal)
            return 0
        timer = sitting.countdown.soonest()
        timers = [sitting.countdown.left(timer, table.now())] if timer else []
        absence = [LOOK_UP_SECONDS] if sitting.match.game.consents else []
        return min([*waits.values(), *timers, *absence], default=None)

    def _plan_turns(self, sitting: Sitting) -> None:
        match, table = sitting.match, self._room.table
        bots = [seat for seat, member in enumerate(sitting.lineup) if table.company.bot_for(member)]
        earlier, self._turns = self._turns, {}
        for seat in set(bots).intersection(match.state.awaited()):
            turn, legal = earlier.get((seat, "act")), match.state.legal_actions(seat)
            if turn is None or turn.legal != legal:
                turn = self._turn(legal, PAUSES[table.game](match.state.view(seat), self._rng))
            self._turns[seat, "act"] = turn

        heard, self._heard = self._heard, (sitting, len(match.line))
        for seat in bots if table.game in TALKERS and not match.is_silent() else ():
            if (seat, "talk") in earlier:
                self._turns[seat, "talk"] = earlier[seat, "talk"]
            elif heard != self._heard:
                self._turns[seat, "talk"] = self._turn([], self._rng.uniform(*REPLY_SECONDS))

    def _turn(self, legal: list[int], pause: float) -> _Turn:
        return _Turn(legal, self._room.table.now() + pause * self._settings.bot_pace)

    async def _play_bot(self, sitting: Sitting, seat: int, legal: list[int]) -> None:
        table, match, member = self._room.table, sitting.match, sitting.lineup[seat]
        name = table.company.bot_for(member)
        assert name is not None
        bot, view, take_backs = make_bot(match.game, name), match.state.view(seat), match.take_backs
        choice = await asyncio.to_thread(bot.act, view, legal, tuple(match.said), Random())

        def request(table: Table) -> list[Entry]:
            overtaken = table.sitting is not sitting or match.take_backs != take_backs
            if choice is None or overtaken or not table.company.bot_for(member):
                return []
            if isinstance(choice, str):
                return talk.say(table, member, choice)
            return play.act(table, member, match.game.action_text(choice))

        # Someone may have got there while the bot was thinking; it will think again.
        with suppress(IllegalAction, NotNow):
            await self._room.commit(request)
