"""A room's state. It changes only by absorbing entries that are already stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from kemonoke.core.game import Game
from kemonoke.core.log import Entry
from kemonoke.core.match import MATCH_KINDS, Match, Setup
from kemonoke.core.record import Record
from kemonoke.core.seating import Seating
from kemonoke.table.countdown import Countdown
from kemonoke.table.refusals import NotNow, Stranger, Unknown


@dataclass(frozen=True, slots=True)
class Box:
    """A game as a table knows it."""

    seating: Seating
    setup: Callable[[Mapping[str, Any]], Setup]
    open: Callable[[Setup], Game]


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    bot: str | None


class Sitting:
    """One match at this table: who played it, and all that happened."""

    def __init__(self, setup: Setup, game: Game, lineup: list[Member], at: float):
        self.setup = setup
        self.match = Match(game)
        self.lineup = lineup
        self.countdown = Countdown()
        self.countdown.run(self.match.state.timers(), at)
        self.events: list[Any] = []
        self._began = at
        self._entries: list[Entry] = []

    def seat_of(self, member: int) -> int | None:
        return next((seat for seat, m in enumerate(self.lineup) if m.id == member), None)

    def absorb(self, entry: Entry) -> None:
        self.events += self.match.absorb(entry)
        self._entries.append(entry)
        self.countdown.run([] if self.match.result else self.match.state.timers(), entry.at)

    def record(self) -> Record:
        entries = tuple(
            Entry(e.kind, round(e.at - self._began, 3), {k: e.data[k] for k in e.data if k != "id"})
            for e in self._entries
        )
        return Record(self.setup, tuple(m.name for m in self.lineup), entries, self.match.result)


class Table:
    def __init__(self, game: str, box: Box, clock: Callable[[], float], rng: Random) -> None:
        self.game = game
        self.box = box
        self.rng = rng
        self.seq = 0
        self.options: dict[str, Any] = {}
        self.members: dict[int, Member] = {}
        self.joined = 0
        self.decks: dict[int, Any] = {}
        self.action_ids: set[tuple[int, str]] = set()
        self.sittings: list[Sitting] = []
        self.paused = False
        self._keys: dict[str, int] = {}
        self._clock = clock
        self._last_entry_at = 0.0
        self._absorbed_at = clock()

    @property
    def sitting(self) -> Sitting | None:
        """The latest match, running or not."""
        return self.sittings[-1] if self.sittings else None

    def now(self) -> float:
        """Play time runs on from the last entry, so downtime never counts."""
        return self._last_entry_at + (0 if self.paused else self._clock() - self._absorbed_at)

    def entry(self, kind: str, **data: Any) -> Entry:
        return Entry(kind, round(self.now(), 3), data)

    def member(self, member: int) -> Member:
        if member not in self.members:
            raise Unknown("there is no such member in this room", code="no-member")
        return self.members[member]

    def member_with(self, key: str) -> Member:
        member = self.members.get(self._keys.get(key, -1))
        if member is None:
            raise Stranger("this token belongs to nobody in this room")
        return member

    def host(self) -> Member | None:
        return next((member for member in self.members.values() if not member.bot), None)

    def players(self) -> list[Member]:
        """Who would play the next match: the earliest to come. The rest watch."""
        return list(self.members.values())[: self.box.seating.seats[-1]]

    def deck_of(self, member: Member) -> Any:
        """Their own choice, or else the one that the room's options give their place."""
        if member.id in self.decks or member not in (players := self.players()):
            return self.decks.get(member.id)
        decks = self.options.get("decks")
        return decks[players.index(member)] if decks else None

    def running(self) -> Sitting | None:
        return self.sitting if self.sitting and not self.sitting.match.result else None

    def must_be_running(self) -> Sitting:
        sitting = self.running()
        if sitting is None:
            raise NotNow("no match is running", code="not-running")
        return sitting

    def absorb(self, entry: Entry) -> None:
        data = entry.data
        match entry.kind:
            case "open" | "options":
                self.options = dict(data["options"])
            case "join":
                self.members[self.joined] = Member(self.joined, data["name"], data.get("bot"))
                if "key" in data:
                    self._keys[data["key"]] = self.joined
                self.joined += 1
            case "leave":
                del self.members[data["member"]]
            case "deck":
                self.decks[data["member"]] = data["deck"]
            case "start":
                self._start(entry)
            case "pause" | "resume":
                self.paused = entry.kind == "pause"
            case "add-time":
                self.must_be_running().countdown.add(data["seconds"])
            case kind if kind in MATCH_KINDS:
                self._play(entry)
            case kind:
                raise ValueError(f"unknown kind of entry: {kind}")
        self.seq += 1
        self._last_entry_at, self._absorbed_at = entry.at, self._clock()

    def _start(self, entry: Entry) -> None:
        assert entry.cards is not None
        setup = Setup(self.game, entry.data["revision"], entry.data["options"], entry.cards)
        lineup = [self.members[member] for member in entry.data["lineup"]]
        self.sittings.append(Sitting(setup, self.box.open(setup), lineup, entry.at))

    def _play(self, entry: Entry) -> None:
        sitting = self.must_be_running()
        sitting.absorb(entry)
        if "id" in entry.data:
            self.action_ids.add((sitting.lineup[entry.data["actor"]].id, entry.data["id"]))
        if sitting.match.result:
            self.paused = False
