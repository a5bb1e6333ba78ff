"""One match, as a fold over its entries. Tables and replays share it, so they cannot differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from kemonoke.core.entries import Entry
from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import Game, Result, Said, State
from kemonoke.core.messages import quoted

Ending = Literal["played", "resigned", "timed-out", "agreed", "stopped"]

MATCH_KINDS = frozenset(
    {"step", "take-back", "say", "resign", "out-of-time", "offer-draw", "no-draw", "draw", "stop"}
)


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is needed to open the same game again, whatever has been edited since."""

    game: str
    revision: int
    options: Mapping[str, Any]
    cards: str


class _Before(NamedTuple):
    """The match as it was before a step that can still be taken back."""

    step: Entry
    state: State
    entries: int
    events: int


class Rehearsal(NamedTuple):
    """Steps that were tried on a clone. If just these are absorbed next, the clone is adopted."""

    state: State
    steps: list[tuple[Entry, Sequence[Any]]]


class Match:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.new_state()
        self.result: Result | None = None
        self.ending: Ending | None = None
        self.draw_offer: int | None = None
        self.line: list[Entry] = []
        """The entries that stand: all but those taken back."""
        self.events: list[Any] = []
        self.said: list[Said] = []
        self.take_backs = 0
        self.rehearsal: Rehearsal | None = None
        self._earlier: list[_Before] = []

    def absorb(self, entry: Entry) -> None:
        if self.result is not None:
            raise IllegalAction("the match is over", code="over")
        match entry.kind:
            case "step":
                self._step(entry)
            case "take-back":
                self._take_back(self._seat(entry, "actor"), entry.data.get("steps"))
                return
            case "say":
                statement = self.checked_statement(entry.data.get("statement"))
                steps = sum(earlier.kind == "step" for earlier in self.line)
                self.said.append(Said(self._seat(entry), statement, steps))
            case "resign" | "out-of-time":
                loser = self._seat(entry)
                others = [seat for seat in range(self.game.seats) if seat != loser]
                self._end("resigned" if entry.kind == "resign" else "timed-out", others)
            case "offer-draw":
                self.draw_offer = self._seat(entry)
            case "no-draw":
                self.draw_offer = None
            case "draw":
                self._end("agreed", [])
            case "stop":
                self._end("stopped", [])
            case _:
                raise IllegalAction(f"{quoted(entry.kind)} is no kind of entry")
        self.line.append(entry)

    def undoable(self, seat: int | None) -> list[str]:
        """The seat's own latest steps, oldest first, back to chance or another player's step."""
        if not self._is_on_top(seat):
            return []
        return [before.step.data["action"] for before in self._earlier]

    def check_take_back(self, seat: int, steps: object) -> int:
        most = len(self.undoable(seat))
        if type(steps) is not int or not 1 <= steps <= most:
            raise IllegalAction(
                f"{quoted(steps)} steps cannot be taken back; {most} have been made since "
                "anything hidden was shown",
                code="no-take-back",
            )
        return steps

    def is_silent(self) -> bool:
        return self.result is None and self.state.silent()

    def check_talk_is_open(self) -> None:
        if self.is_silent():
            raise IllegalAction("there is no talk during the vote", code="silence")

    def checked_statement(self, text: object) -> str:
        self.check_talk_is_open()
        return self.game.check_statement(text)

    def _step(self, entry: Entry) -> None:
        actor: Any = entry.data.get("actor")
        text: Any = entry.data.get("action")
        before = _Before(entry, self.state, len(self.line), len(self.events))
        is_undoable = self._is_undoable(actor)
        if self.rehearsal and self.rehearsal.steps and self.rehearsal.steps[0][0] is entry:
            self.events += self.rehearsal.steps.pop(0)[1]
            self.state = self.rehearsal.state
        else:
            state = self.state.clone() if is_undoable else self.state
            self.events += state.narrate(actor, self.game.parse_action(text))
            self.state, self.rehearsal = state, None

        own = self._earlier if is_undoable and self._is_on_top(actor) else []
        self._earlier = [*own, before] if is_undoable else []
        if actor >= 0 and actor != self.draw_offer:
            self.draw_offer = None  # Playing on declines it.
        if not (self.rehearsal and self.rehearsal.steps) and (result := self.state.result()):
            self._end("played", result.winners)

    def _is_undoable(self, actor: Any) -> bool:
        """A first step that had no alternative is not worth going back to."""
        if not self.game.take_backs or actor not in range(self.game.seats):
            return False
        return self._is_on_top(actor) or len(self.state.legal_actions(actor)) > 1

    def _is_on_top(self, seat: int | None) -> bool:
        return bool(self._earlier) and self._earlier[0].step.data["actor"] == seat

    def _take_back(self, seat: int, given: object) -> None:
        steps = self.check_take_back(seat, given)
        before = self._earlier[-steps]
        self.state = before.state
        del self._earlier[-steps:], self.line[before.entries :], self.events[before.events :]
        self.take_backs += 1

    def _seat(self, entry: Entry, name: str = "seat") -> int:
        seat = entry.data.get(name)
        if type(seat) is not int or not 0 <= seat < self.game.seats:
            raise IllegalAction(f"{quoted(seat)} is no seat of this match")
        return seat

    def _end(self, ending: Ending, winners: Sequence[int]) -> None:
        self.result, self.ending, self.draw_offer = Result(tuple(winners)), ending, None
        self._earlier = []
