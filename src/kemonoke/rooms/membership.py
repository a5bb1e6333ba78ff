"""Who is in a room: its members, which of them play, and the host."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kemonoke.core import entries
from kemonoke.core.errors import NotFound
from kemonoke.rooms.devices import Devices


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    bot: str | None


class Membership:
    def __init__(self, seats: int) -> None:
        self.members: dict[int, Member] = {}
        """In the order in which they get a seat."""
        self.everyone: list[Member] = []
        """By id, with those who have left."""
        self.devices = Devices()
        self.host: int | None = None
        self.locked = False
        self.watchers: set[int] = set()
        self.tvs: set[int] = set()
        self.portraits: dict[int, str] = {}
        self.covers: dict[int, str] = {}
        """The bot that plays for each person who has left."""
        self.ending_covers: set[int] = set()
        """Those whose cover was for the last match. It ends at the next, if they are back."""
        self.winner_stays = False
        self._seats = seats
        self._chosen: list[int] | None = None
        """The players, if the host has picked them."""
        self._spectators: set[int] = set()
        """Those who came to watch, and have never asked for a seat."""
        self._host_stands_in = False
        """A spectator is host only because everyone else has left."""
        self._latest_device: dict[int, str] = {}
        """By person, the same for those who share one: the key of the first to have used it."""

    def member(self, member: int) -> Member:
        if member not in self.members:
            raise NotFound("there is no such member in this room", code="no-member")
        return self.members[member]

    def member_with(self, key: str) -> Member:
        return self.members[self.devices.with_key(key).member]

    def people(self) -> list[Member]:
        """Neither bots nor TVs."""
        return [m for m in self.members.values() if not m.bot and m.id not in self.tvs]

    def queue(self) -> list[Member]:
        """All who are not watching."""
        return [m for m in self.members.values() if m.id not in self.watchers]

    def players(self) -> list[Member]:
        """Who would play the next match: those whom the host picked, or else the queue's first."""
        chosen = self._chosen
        return [m for m in self.queue() if chosen is None or m.id in chosen][: self._seats]

    def share_a_device(self, players: Sequence[Member]) -> bool:
        devices = [self._latest_device[player.id] for player in players if not player.bot]
        return len(set(devices)) < len(devices)

    def change_seats(self, seats: int) -> None:
        self._seats, self._chosen = seats, None

    def match_ended(self, losers: Collection[int]) -> None:
        if self.winner_stays and len(self.queue()) > len(self.players()):
            self._chosen = None
            for member in filter(self.members.__contains__, losers):
                self._to_the_back(member)

    def bot_for(self, member: Member) -> str | None:
        return member.bot or self.covers.get(member.id)

    def apply(self, entry: entries.MembershipEntry) -> None:
        match entry:
            case entries.Join():
                self._add(entry)
            case entries.Leave():
                del self.members[entry.member]
                self.devices.remove_all(entry.member)
            case entries.Watch(watching=True):
                self.watchers.add(entry.member)
            case entries.Watch():
                self.watchers.discard(entry.member)
                self._spectators.discard(entry.member)
                self._to_the_back(entry.member)  # So that nobody loses a seat to them.
                self._offer_a_seat(entry.member)
            case entries.ChoosePlayers():
                self._chosen = list(entry.members)
                self.watchers.difference_update(entry.members)
                self._spectators.difference_update(entry.members)
                for member in [each for each in self.members if each not in entry.members]:
                    self._to_the_back(member)
            case entries.WinnerStays():
                self.winner_stays = entry.stays
            case entries.ChoosePortrait():
                self.portraits[entry.member] = entry.portrait
            case entries.MakeHost():
                self.host, self._host_stands_in = entry.member, False
            case entries.Lock():
                self.locked = entry.locked
            case entries.Cover():
                self.ending_covers.discard(entry.member)
                if entry.bot:
                    self.covers[entry.member] = entry.bot
                else:
                    del self.covers[entry.member]
            case entries.Grant():
                key, claim = self.devices.claim(entry.claim)
                if not entry.provisional:
                    self._latest_device[claim.member] = key
                self.devices.apply(entry)
            case _:
                self.devices.apply(entry)
        self._keep_a_host()

    def _add(self, entry: entries.Join) -> None:
        member = len(self.everyone)
        self.everyone.append(Member(member, entry.name, entry.bot))
        self.members[member] = self.everyone[member]
        if entry.key is not None:
            self.devices.add_first(member, entry.key)
            shared = None if entry.beside is None else self._latest_device[entry.beside]
            self._latest_device[member] = shared or entry.key
        if entry.watching:
            self.watchers.add(member)
            self._spectators.add(member)
        if entry.tv:
            self.tvs.add(member)
        self._offer_a_seat(member)

    def _to_the_back(self, member: int) -> None:
        self.members[member] = self.members.pop(member)

    def _offer_a_seat(self, member: int) -> None:
        if self._chosen is not None and len(self.players()) < self._seats:
            self._chosen.append(member)

    def _keep_a_host(self) -> None:
        """A spectator may be a screen with nobody at it. So a room that is left to spectators is
        unlocked, and the next player to come becomes host."""
        people = [person.id for person in self.people()]
        gives_way = self._host_stands_in and not self._spectators.issuperset(people)
        if self.host in self.members and not gives_way:
            return
        self.host = min(
            people, key=lambda each: (each in self._spectators, each in self.watchers), default=None
        )
        self._host_stands_in = self.host is None or self.host in self._spectators
        if self._host_stands_in:
            self.locked = False
