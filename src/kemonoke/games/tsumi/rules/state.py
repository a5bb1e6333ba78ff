"""A Tsumi game behind the state protocol. Every action is checked here before the engine has it."""

from hashlib import blake2b
from typing import Any

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.core.game import CHANCE, Result
from kemonoke.core.hosted import HostedState
from kemonoke.core.messages import quoted
from kemonoke.games.tsumi.rules.compiled_set import Tables
from kemonoke.games.tsumi.rules.engine.codes import DICE, DRAWN, NOBODY, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import next_actor, open_steps
from kemonoke.games.tsumi.rules.engine.odds import contest_at
from kemonoke.games.tsumi.rules.engine.play import play, play_out
from kemonoke.games.tsumi.rules.engine.plotter import plot
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.events import TsumiEvent, event_of
from kemonoke.games.tsumi.rules.hints import TsumiHints, hints_for
from kemonoke.games.tsumi.rules.refusals import why_not
from kemonoke.games.tsumi.rules.view import Onlooker, TsumiView

assert DICE == CHANCE


class TsumiState(HostedState):
    def __init__(self, position: Position, tables: Tables, *, open_lists: bool) -> None:
        self.position = position
        self._tables = tables
        self._open_lists = open_lists
        self._listed: list[int] | None = None
        self._onlooker: Onlooker | None = None
        # Clones share the list, so that cloning costs the same however long the game has been.
        # Only its first `_event_count` items belong to this state.
        self._events: list[TsumiEvent] = []
        self._event_count = 0

    def clone(self) -> "TsumiState":
        twin = TsumiState(self.position.clone(), self._tables, open_lists=self._open_lists)
        twin._listed = self._listed
        twin._events, twin._event_count = self._events, self._event_count
        return twin

    def __deepcopy__(self, memo: object) -> "TsumiState":
        return self.clone()

    def chance_outcomes(self) -> list[tuple[int, int]]:
        outcomes = self._actions(CHANCE)
        return [(action, outcomes.count(action)) for action in dict.fromkeys(outcomes)]

    def actors(self) -> list[int]:
        actor = next_actor(self.position)
        return [actor] if actor >= 0 else []

    def legal_actions(self, actor: int) -> list[int]:
        actions = self._actions(actor)
        return list(dict.fromkeys(actions) if actor == CHANCE else actions)

    def apply(self, actor: int, action: int) -> None:
        text = self._tables.texts.text(action)
        if (seat := as_integer(actor)) is None:
            raise IllegalAction(f"{quoted(actor)} is no side of this game")
        step = self._tables.steps[action]
        if action not in self._actions(seat):
            reason = why_not(self.position, self._tables, seat, step)
            raise IllegalAction(f'"{text}" is not allowed: {reason}')
        self._listed = self._onlooker = None
        play(self.position, step)

    def narrate(self, actor: int, action: int) -> None:
        contest = contest_at(self.position)
        journal = self.position.journal = []
        try:
            self.apply(actor, action)
        finally:
            self.position.journal = None
        if len(self._events) > self._event_count:  # A clone has played on differently.
            self._events = self._events[: self._event_count]
        self._events += self._tables.each(event_of, [(note, contest) for note in journal])
        self._event_count = len(self._events)

    def events(self, seat: int | None, start: int = 0) -> list[TsumiEvent]:
        """Every event is public, so all seats get the same."""
        return self._events[start : self._event_count]

    def event_count(self, seat: int | None) -> int:
        return self._event_count

    def view(self, seat: int | None) -> TsumiView:
        side = as_integer(seat)
        if seat is not None and side not in (0, 1):
            raise KemonokeError(f"{quoted(seat)} is no side of this game")
        return self._view(side, open_lists=self._open_lists)

    def plot_view(self, seat: int | None, at: dict[str, Any], cells: Any) -> None:
        """The same view, written into an observation's cells."""
        plot(self.position, -1 if seat is None else seat, self._open_lists, at, cells)

    def open_view(self) -> TsumiView:
        return self._view(None, open_lists=True)

    def hints(self, seat: int | None) -> TsumiHints | None:
        if seat is None or seat < 0 or not (actions := self._actions(seat)):
            return None
        return hints_for(
            self.position, self._tables, [self._tables.steps[each] for each in actions]
        )

    def result(self) -> Result | None:
        outcome = self.position.outcome
        return None if outcome == PLAYING else Result(() if outcome == DRAWN else (outcome,))

    def playout(self, seed: int) -> int:
        # Hashed, because the engine's generator gives neighbouring seeds related games.
        digest = blake2b(str(int(seed)).encode(), digest_size=6).digest()
        self._listed = self._onlooker = None
        return play_out(self.position, int.from_bytes(digest))

    def _view(self, side: int | None, *, open_lists: bool) -> TsumiView:
        self._onlooker = self._onlooker or Onlooker(self.position, self._tables)
        return self._onlooker.view(side, open_lists=open_lists)

    def _actions(self, actor: int) -> list[int]:
        """Sorted, with each of chance's actions as often as its weight."""
        if actor != next_actor(self.position) or actor == NOBODY:
            return []
        if self._listed is None:
            self._listed = sorted(map(self._tables.actions.__getitem__, open_steps(self.position)))
        return self._listed
