"""One match, built by applying its entries. Rooms and replays share it, so they always agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, assert_never

from kemonoke.core import entries
from kemonoke.core.entries import MatchEntry, Step
from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import Result, Said
from kemonoke.core.hosted import HostedGame, HostedState
from kemonoke.core.messages import quoted

Ending = Literal["played", "resigned", "timed-out", "agreed", "stopped"]


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is needed to open the same game again, whatever has been edited since."""

    game: str
    revision: int
    options: Mapping[str, Any]
    cards: str
    """The set, as JSON."""


class DryRun(NamedTuple):
    """Steps that were tried on a clone, and the state that they led to."""

    state: HostedState
    steps: list[Step]


class _UndoPoint(NamedTuple):
    """The match as it was before a step that can still be taken back."""

    step: Step
    state: HostedState
    entry_count: int


class Match:
    def __init__(self, game: HostedGame) -> None:
        self.game = game
        self.state = game.new_state()
        self.result: Result | None = None
        self.ending: Ending | None = None
        self.draw_offer: int | None = None
        self.entries: list[MatchEntry] = []
        """All but those that were taken back."""
        self.said: list[Said] = []
        self.take_backs = 0
        self.dry_run: DryRun | None = None
        """If its steps are applied next, its state is reused instead of playing them again."""
        self._undo_points: list[_UndoPoint] = []

    def apply(self, entry: MatchEntry) -> None:
        if self.result is not None:
            raise IllegalAction("the match is over", code="over")
        match entry:
            case Step():
                self._step(entry)
            case entries.TakeBack():
                self._take_back(self._checked_seat(entry.actor), entry.steps)
                return
            case entries.Say():
                statement = self.checked_statement(entry.statement)
                steps = sum(isinstance(earlier, Step) for earlier in self.entries)
                self.said.append(Said(self._checked_seat(entry.seat), statement, steps))
            case entries.Resign():
                self._end("resigned", self._all_but(entry.seat))
            case entries.OutOfTime():
                self._end("timed-out", self._all_but(entry.seat))
            case entries.OfferDraw():
                self.draw_offer = self._checked_seat(entry.seat)
            case entries.NoDraw():
                self.draw_offer = None
            case entries.Draw():
                self._end("agreed", [])
            case entries.Stop():
                self._end("stopped", [])
            case _:
                assert_never(entry)
        self.entries.append(entry)

    def events_beside_view(self, seat: int | None, start: int) -> Sequence[Any]:
        """The seat's events from number `start` on, unless its view holds them already."""
        return () if self.game.view_has_history else self.state.events(seat, start)

    def count_beside_view(self, seat: int | None) -> int:
        return 0 if self.game.view_has_history else self.state.event_count(seat)

    def talk_notes(self, view: Any) -> Any:
        return self.game.talk_notes(view, self.said) if self.said else None

    def undoable(self, seat: int | None) -> list[str]:
        """The seat's own latest steps, oldest first, back to chance or another player's step."""
        return [point.step.action for point in self._undo_points] if self._can_undo(seat) else []

    def check_take_back(self, seat: int, steps: int) -> None:
        most = len(self.undoable(seat))
        if not 1 <= steps <= most:
            raise IllegalAction(
                f"{quoted(steps)} steps cannot be taken back; {most} have been made since "
                "anything hidden was shown",
                code="no-take-back",
            )

    def is_silent(self) -> bool:
        return self.result is None and self.state.silent()

    def check_talk_is_open(self) -> None:
        if self.is_silent():
            raise IllegalAction("the rules allow no talk now", code="silence")

    def checked_statement(self, text: object) -> str:
        self.check_talk_is_open()
        return self.game.check_statement(text)

    def _step(self, step: Step) -> None:
        before = _UndoPoint(step, self.state, len(self.entries))
        is_undoable = self._is_undoable(step.actor)
        answers_offer = self.draw_offer not in (None, step.actor) and step.actor >= 0
        plays_on = answers_offer and not self.state.is_mid_move()
        if self.dry_run and self.dry_run.steps and self.dry_run.steps[0] is step:
            del self.dry_run.steps[0]
            self.state = self.dry_run.state
        else:
            state = self.state.clone() if is_undoable else self.state
            state.narrate(step.actor, self.game.parse_action(step.action))
            self.state, self.dry_run = state, None
        own = self._undo_points if self._can_undo(step.actor) else []
        self._undo_points = [*own, before] if is_undoable else []
        if plays_on:
            self.draw_offer = None
        # A dry run's state is ahead of the entries until the last of its steps has been applied.
        is_ahead = self.dry_run and self.dry_run.steps
        if not is_ahead and (result := self.state.result()):
            self._end("played", result.winners)

    def _is_undoable(self, actor: int) -> bool:
        """A first step that had no alternative is not worth going back to."""
        if not self.game.take_backs or actor not in range(self.game.seats):
            return False
        return self._can_undo(actor) or len(self.state.legal_actions(actor)) > 1

    def _can_undo(self, seat: int | None) -> bool:
        return bool(self._undo_points) and self._undo_points[0].step.actor == seat

    def _take_back(self, seat: int, steps: int) -> None:
        self.check_take_back(seat, steps)
        point = self._undo_points[-steps]
        self.state = point.state
        del self._undo_points[-steps:], self.entries[point.entry_count :]
        self.take_backs += 1

    def _checked_seat(self, seat: int) -> int:
        if not 0 <= seat < self.game.seats:
            raise IllegalAction(f"{quoted(seat)} is no seat of this match")
        return seat

    def _all_but(self, loser: int) -> list[int]:
        self._checked_seat(loser)
        return [seat for seat in range(self.game.seats) if seat != loser]

    def _end(self, ending: Ending, winners: Sequence[int]) -> None:
        self.result, self.ending, self.draw_offer = Result(tuple(winners)), ending, None
        self._undo_points = []
