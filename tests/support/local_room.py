"""Room states without a server, on a clock that the test turns."""

from random import Random

import pytest

from kemonoke import KemonokeError, catalog
from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.requests import lobby, members, play, timers
from kemonoke.rooms.settings import RoomLimits
from kemonoke.rooms.snapshot import snapshot
from kemonoke.rooms.state import RoomState


class LocalRoom:
    """A member's token is their number."""

    def __init__(self, game, guests=0, bots=0, seed=0, names=(), **options):
        names = iter(names)
        self.time, self.log = 0.0, []
        self.state = self.fresh_state(game, seed)
        self.do(lobby.open_room, options, next(names, "Host"), key_of("0"))
        for guest in range(guests):
            self.do(members.join, next(names, "Guest"), key_of(str(guest + 1)))
        for _ in range(bots):
            self.by(0, members.add_bot, "easy")

    def fresh_state(self, game, seed=0):
        return RoomState(
            catalog.definition, game, lambda: self.time, Random(seed), RoomLimits(), "ROOM"
        )

    def do(self, request, *arguments):
        entries = request(self.state, *arguments)
        self.log += entries
        for entry in entries:
            self.state.apply(entry)
        return entries

    def by(self, member, request, *arguments):
        return self.do(request, self.state.membership.members[member], *arguments)

    def play(self, member, *steps):
        for step in steps:
            self.by(member, play.act, step)

    def at_table(self, member, request, *arguments):
        """At the one where the member is playing."""
        table, by = self.state.table_playing(member), self.state.membership.members[member]
        return self.do(lambda _: table.as_its_own(request(table, by, *arguments)))

    def wait(self, seconds):
        self.time += seconds
        self.do(timers.time_out)

    def record(self):
        latest = self.state.finished[-1]
        return latest.record(self.log[latest.seq : latest.until])

    def sees(self, member=0):
        return snapshot(self.state, self.state.membership.members[member], hints=True)

    def refusal(self, member, request, *arguments):
        with pytest.raises(KemonokeError) as raised:
            self.by(member, request, *arguments)
        return raised.value.code
