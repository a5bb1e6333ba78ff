"""A room's state. It changes only by absorbing entries that are already stored."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Final, Literal
from zlib import crc32

from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.core.match import MATCH_KINDS
from kemonoke.core.seating import Box
from kemonoke.rooms.hosted_match import Finished, Sitting, setup_in
from kemonoke.rooms.limits import TableLimits
from kemonoke.rooms.membership import COMPANY_KINDS, Company, Member

ENDINGS: Final = ("stop", "resign", "out-of-time", "draw")


@dataclass(frozen=True)
class ChosenSet:
    """A copy, so that editing or deleting the set changes nothing here."""

    id: str
    name: str
    cards: str

    @cached_property
    def digest(self) -> int:
        return crc32(self.cards.encode())


@dataclass(frozen=True, slots=True)
class Remark:
    kind: Literal["chat", "statement", "new-device"]
    by: Member
    match: int
    """The latest match at the time, whose seats a statement names."""
    text: str


class Table:
    def __init__(
        self, game: str, box: Box, clock: Callable[[], float], rng: Random, limits: TableLimits
    ) -> None:
        self.game = game
        self.box = box
        self.rng = rng
        self.limits = limits
        self.seq = 0
        self.options: dict[str, Any] = {}
        self.company = Company(box.seating.seats[-1])
        self.decks: dict[int, Any] = {}
        self.sets: dict[int | None, ChosenSet] = {}
        """Those that members have brought; under None the room's, unless it is built in."""
        self.allows_own_sets = False
        self.request_ids: set[tuple[int, str]] = set()
        self.keep_days: int | None = None
        self.matches = 0
        self.sitting: Sitting | None = None
        """The latest match, running or not."""
        self.finished: list[Finished] = []
        self.talk: list[Remark] = []
        self.wins: Counter[int] = Counter()
        self.played: Counter[int] = Counter()
        self.want_rematch: set[int] = set()
        self.paused = False
        self.settled: dict[int, dict[str, Any]] = {}
        """By member, the part of a snapshot that steps leave as it is."""
        self.standstills = 0
        """How often time has gone on after standing still, which countdowns must be told."""
        self._stopped_after: float | None = None
        self._clock = clock
        self._last_entry_at = 0.0
        self._absorbed_at = clock()

    def since_last_entry(self) -> float:
        if self._stopped_after is not None:
            return self._stopped_after
        return 0 if self.paused else self._clock() - self._absorbed_at

    @property
    def stands_still(self) -> bool:
        return self._stopped_after is not None

    def stand_still(self, at: float) -> None:
        """Until the next entry. Nobody should run out of time while nothing can be stored."""
        self._stopped_after = max(0, at - self._last_entry_at)

    def now(self) -> float:
        """Play time runs on from the last entry, so downtime never counts."""
        return self._last_entry_at + self.since_last_entry()

    def entry(self, kind: str, **data: Any) -> Entry:
        return Entry(kind, round(self.now(), 3), data)

    def deck_of(self, member: Member) -> Any:
        """Their own choice, or else the one that the room's options give their place."""
        if member.id in self.decks or member not in (players := self.company.players()):
            return self.decks.get(member.id)
        decks = self.options.get("decks")
        return decks[players.index(member)] if decks else None

    def cards_of(self, member: int | None) -> str | None:
        chosen = self.sets.get(member) or self.sets.get(None)
        return chosen.cards if chosen else None

    def running(self) -> Sitting | None:
        return self.sitting if self.sitting and not self.sitting.match.result else None

    def must_be_running(self) -> Sitting:
        sitting = self.running()
        if sitting is None:
            raise WrongState("no match is running", code="not-running")
        return sitting

    def must_be_between_matches(self) -> None:
        if self.running():
            raise WrongState("a match is running", code="running")

    def must_be_host_between_matches(self, member: Member) -> None:
        self.must_be_host(member)
        self.must_be_between_matches()

    def must_be_host(self, member: Member) -> None:
        if member.id != self.company.host:
            raise Forbidden("only the host can do that", code="host-only")

    def must_have_room_for(self, entries: list[Entry]) -> None:
        """A match in hand gets as many entries again, and can always be ended."""
        kind, most = entries[0].kind, self.limits.entries
        in_play = self.running() and kind in ("step", "tick", "resume", "cover", "host")
        if kind not in ENDINGS and self.seq >= (2 * most if in_play else most):
            raise WrongState(f"a room's log holds {most} entries; open a new room", code="log-full")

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
            case "set" if entry.cards:
                self.sets[data["member"]] = ChosenSet(data["id"], data["name"], entry.cards)
            case "set":
                self.sets.pop(data["member"], None)
            case "own-sets":
                self.allows_own_sets = data["allowed"]
            case "chat":
                self._remark("chat", data["member"], data["text"])
                self.request_ids.add((data["member"], data["id"]))
            case "keep":
                self.keep_days = data["days"]
            case "tick":
                pass  # Its time is all that it has to say.
            case "rematch":
                self.want_rematch.add(data["member"])
            case "start":
                self._start(entry)
            case "pause" | "resume":
                self.paused = entry.kind == "pause"
            case "add-time":
                sitting = self.must_be_running()
                sitting.countdown.add(data["seconds"], also=sitting.clocks)
            case kind if kind in MATCH_KINDS:
                self._play(entry)
            case kind:
                raise ValueError(f"unknown kind of entry: {kind}")
        if entry.kind not in ("step", "tick") or not self.running():
            self.settled = {}
        if self._stopped_after is not None:
            self._stopped_after = None
            self.standstills += 1
        self.seq += 1
        self._last_entry_at, self._absorbed_at = entry.at, self._clock()

    def _remark(self, kind: Literal["chat", "new-device"], member: int, text: str) -> None:
        self.talk.append(Remark(kind, self.company.members[member], self.matches, text))

    def _start(self, entry: Entry) -> None:
        lineup = [self.company.members[member] for member in entry.data["lineup"]]
        setup, clock_option = setup_in(self.game, entry), self.box.seating.clock_option
        game = self.box.open(setup)
        clock = game.options[clock_option] if clock_option else 0
        self.sitting = Sitting(setup, game, lineup, entry.at, self.seq, clock)
        self.matches += 1
        self.want_rematch = set()

    def _play(self, entry: Entry) -> None:
        sitting, data = self.must_be_running(), entry.data
        sitting.absorb(entry)
        if entry.kind == "say":
            speaker = sitting.lineup[data["seat"]]
            self.talk.append(Remark("statement", speaker, self.matches, data["statement"]))
        if "id" in data:
            seat = data["actor"] if "actor" in data else data["seat"]
            self.request_ids.add((sitting.lineup[seat].id, data["id"]))
        if result := sitting.match.result:
            names = tuple(member.name for member in sitting.lineup)
            self.finished.append(Finished(sitting.seq, self.seq + 1, names, result))
            self.paused = False
            self.wins.update(sitting.lineup[seat].id for seat in result.winners)
            if sitting.match.ending != "stopped":
                self.played.update(member.id for member in sitting.lineup)
