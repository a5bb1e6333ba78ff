"""The bots of one room: when they act and talk, and what happens if one fails."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from random import Random
from typing import Final, NamedTuple

from kemonoke.core.entries import Entry
from kemonoke.core.errors import IllegalAction, WrongState
from kemonoke.rooms.bot_jobs import THINKING_SECONDS, Choice, decide
from kemonoke.rooms.hosted_match import HostedMatch
from kemonoke.rooms.requests import play, talk
from kemonoke.rooms.room import Room
from kemonoke.rooms.state import RoomState
from kemonoke.store.store import StoreUnavailable

ANSWER_SECONDS: Final = (1.5, 2.5)
# A remark that nobody asked for waits longer at a fuller table, so that each can be read.
REMARK_SECONDS_A_BOT: Final = 1.3
RETRY_SECONDS: Final = 1.0
# Not the rooms' generator: pauses are seen by everyone, and must not tell of the deals.
_RNG: Final = Random()


class _Turn(NamedTuple):
    """One decision that a bot owes: a choice among `legal` or, with none legal, what to say."""

    match: HostedMatch
    take_backs: int
    seat: int
    legal: tuple[int, ...]
    done_before: int
    """The seat's steps or statements so far. It changes if another server takes this turn."""
    is_asked: bool = False


class BotSeats:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._runtime = room.runtime
        self._turns: dict[_Turn, asyncio.Task[None]] = {}
        self._heard: dict[int, tuple[HostedMatch, int]] = {}
        """By seat, how many entries the match had when the bot last considered talking."""
        self._failed: set[tuple[int, int]] = set()
        """(match number, seat) of each bot whose failure has been reported."""

    def reschedule(self, match: HostedMatch | None) -> None:
        """Starts each turn that is now owed, and cancels those that no longer are."""
        owed = self._owed(match) if match else []
        if not owed and not self._turns:
            return
        for turn in self._turns.keys() - owed:
            self._turns.pop(turn).cancel()
        for turn in owed:
            if turn not in self._turns:
                self._turns[turn] = asyncio.create_task(self._take(turn))

    def _bot_seats(self, match: HostedMatch) -> list[int]:
        membership = self._room.state.membership
        return [seat for seat, member in enumerate(match.lineup) if membership.bot_for(member)]

    def _owed(self, match: HostedMatch) -> list[_Turn]:
        if not (bots := self._bot_seats(match)):
            return []
        turn, state = partial(_Turn, match, match.take_backs), match.state
        turns = [
            turn(seat, tuple(state.legal_actions(seat)), match.step_counts[seat])
            for seat in state.awaited()
            if seat in bots
        ]
        if match.game.has_statements and not match.is_silent():
            for seat in bots:
                spoken = sum(said.seat == seat for said in match.said)
                reply = turn(seat, (), spoken, _is_asked(match, seat))
                if reply in self._turns or self._heard.get(seat) != (match, len(match.entries)):
                    turns.append(reply)
        return turns

    async def _take(self, turn: _Turn) -> None:
        clock, match = self._runtime.clock, turn.match
        pause = self._pause(turn) * self._runtime.settings.bot_pace
        due = clock.now() + pause
        # It thinks during the last part of its pause, so that nobody can tell for how long.
        await clock.sleep(pause - THINKING_SECONDS)
        steps, heard = match.step_counts.total(), len(match.said)
        if not turn.legal:
            self._heard[turn.seat] = (match, len(match.entries))
        choice = await self._choose(turn)
        await clock.sleep(due - clock.now())

        def request(room: RoomState) -> list[Entry]:
            # The turn is gone if the match moved on while the bot was thinking.
            if self._turns.pop(turn, None) is None or choice is None:
                return []
            member = match.lineup[turn.seat]
            if isinstance(choice, str):
                was_said = any(said.statement == choice for said in match.said[heard:])
                is_stale = was_said or match.step_counts.total() != steps
                return [] if is_stale else talk.say(room, member, choice)
            return play.act(room, member, match.game.action_text(choice))

        try:
            with suppress(IllegalAction, WrongState):
                await self._room.commit(request)
        except Exception as error:  # noqa: BLE001 (the bot will choose again)
            if not isinstance(error, StoreUnavailable):
                self._report("a room could not make a bot's step", error)
            await clock.sleep(RETRY_SECONDS)
        self._room.on_change()

    def _pause(self, turn: _Turn) -> float:
        if not turn.legal:
            others = 0 if turn.is_asked else len(self._bot_seats(turn.match))
            return _RNG.uniform(*ANSWER_SECONDS) + _RNG.uniform(0, REMARK_SECONDS_A_BOT * others)
        return self._room.state.game.bots.pause(turn.match.state.view(None), _RNG)

    async def _choose(self, turn: _Turn) -> Choice:
        """If the bot raises, hangs or cheats, this one step is made at random."""
        room, legal = self._room.state, turn.legal
        if name := room.membership.bot_for(turn.match.lineup[turn.seat]):
            # A bot stays when the game is changed, and the new game may have none of its name.
            name = name if name in room.game.bots.factories else room.game.bots.default
            try:
                return _checked(await decide(self._room, turn.match, name, turn.seat, legal), legal)
            except Exception as error:  # noqa: BLE001 (the match must go on)
                if (failed := (room.match_count, turn.seat)) not in self._failed:
                    self._failed.add(failed)
                    self._report("a bot failed, and a random step was made for it", error)
        return _RNG.choice(legal) if legal else None

    def _report(self, event: str, error: Exception) -> None:
        self._runtime.monitor.fault(event, error, self._room.code)


def _is_asked(match: HostedMatch, seat: int) -> bool:
    """Whether a question has been put to the seat since it last spoke."""
    since = takewhile(lambda said: said.seat != seat, reversed(match.said))
    return any(match.game.addressee(said.statement) == seat for said in since)


def _checked(choice: Choice, legal: Sequence[int]) -> Choice:
    if not (choice is None or isinstance(choice, str) or choice in legal):
        raise IllegalAction
    return choice
