"""A room's state. It changes only by absorbing entries that are already stored."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from kemonoke.core.game import Game
from kemonoke.core.log import Entry
from kemonoke.core.match import MATCH_KINDS, Setup
from kemonoke.core.seating import Seating
from kemonoke.table.company import COMPANY_KINDS, Company, Member
from kemonoke.table.refusals import NotAllowed, NotNow
from kemonoke.table.sitting import Sitting


@dataclass(frozen=True, slots=True)
class Box:
    """A game as a table knows it."""

    seating: Seating
    setup: Callable[[Mapping[str, Any]], Setup]
    open: Callable[[Setup], Game]


@dataclass(frozen=True, slots=True)
class Remark:
    kind: Literal["chat", "statement", "new-device"]
    by: Member
    match: int
    """The latest match at the time, whose seats a statement names."""
    text: str


class Table:
    def __init__(self, game: str, box: Box, clock: Callable[[], float], rng: Random) -> None:
        self.game = game
        self.box = box
        self.rng = rng
        self.seq = 0
        self.options: dict[str, Any] = {}
        self.company = Company(box.seating.seats[-1])
        self.decks: dict[int, Any] = {}
        self.request_ids: set[tuple[int, str]] = set()
        self.sittings: list[Sitting] = []
        self.talk: list[Remark] = []
        self.wins: Counter[int] = Counter()
        self.played: Counter[int] = Counter()
        self.want_rematch: set[int] = set()
        self.paused = False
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

    def deck_of(self, member: Member) -> Any:
        """Their own choice, or else the one that the room's options give their place."""
        if member.id in self.decks or member not in (players := self.company.players()):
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

    def must_be_between_matches(self) -> None:
        if self.running():
            raise NotNow("a match is running", code="running")

    def must_be_host(self, member: Member) -> None:
        if member.id != self.company.host:
            raise NotAllowed("only the host can do that", code="host-only")

    def absorb(self, entry: Entry) -> None:
        data = entry.data
        match entry.kind:
            case "open" | "options":
                self.options = dict(data["options"])
            case "grant":
                self._remark("new-device", self.company.claim(data["claim"])[1].member, "")
                self.company.absorb(entry)
            case kind if kind in COMPANY_KINDS:
                self.company.absorb(entry)
            case "deck":
                self.decks[data["member"]] = data["deck"]
            case "chat":
                self._remark("chat", data["member"], data["text"])
                self.request_ids.add((data["member"], data["id"]))
            case "rematch":
                self.want_rematch.add(data["member"])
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

    def _remark(self, kind: Literal["chat", "new-device"], member: int, text: str) -> None:
        self.talk.append(Remark(kind, self.company.members[member], len(self.sittings), text))

    def _start(self, entry: Entry) -> None:
        assert entry.cards is not None
        setup = Setup(self.game, entry.data["revision"], entry.data["options"], entry.cards)
        lineup = [self.company.members[member] for member in entry.data["lineup"]]
        game, clock_option = self.box.open(setup), self.box.seating.clock_option
        clock = game.options[clock_option] if clock_option else 0
        self.sittings.append(Sitting(setup, game, lineup, entry.at, clock))
        self.want_rematch = set()

    def _play(self, entry: Entry) -> None:
        sitting, data = self.must_be_running(), entry.data
        sitting.absorb(entry)
        if entry.kind == "say":
            speaker = sitting.lineup[data["seat"]]
            self.talk.append(Remark("statement", speaker, len(self.sittings), data["statement"]))
        if "id" in data:
            seat = data["actor"] if "actor" in data else data["seat"]
            self.request_ids.add((sitting.lineup[seat].id, data["id"]))
        if result := sitting.match.result:
            self.paused = False
            self.wins.update(sitting.lineup[seat].id for seat in result.winners)
            if sitting.match.ending != "stopped":
                self.played.update(member.id for member in sitting.lineup)
