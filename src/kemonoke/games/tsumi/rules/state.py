"""A Tsumi game behind the state protocol. Every action is checked here before the engine has it."""

from hashlib import blake2b

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.core.game import CHANCE, Result
from kemonoke.core.hosted import HostedState
from kemonoke.core.messages import quoted
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.codes import DRAWN, NOBODY, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.odds import next_roll_odds
from kemonoke.games.tsumi.rules.engine.play import play, play_out
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.error_messages import illegal_step_message
from kemonoke.games.tsumi.rules.events import TsumiEvent, event_of
from kemonoke.games.tsumi.rules.hints import TsumiHints, hints_for
from kemonoke.games.tsumi.rules.view import TsumiView, ViewBuilder
from kemonoke.games.tsumi.view_json import view_fields


class TsumiState(HostedState):
    def __init__(self, position: Position, compiled_set: CompiledSet, *, open_lists: bool) -> None:
        self.position = position
        self._compiled_set = compiled_set
        self._open_lists = open_lists
        self._legal: list[int] | None = None
        self._view_builder: ViewBuilder | None = None
        # Clones share the list, so that cloning costs the same however long the game has been.
        # Only its first `_event_count` items belong to this state.
        self._events: list[TsumiEvent] = []
        self._event_count = 0

    def clone(self) -> "TsumiState":
        twin = TsumiState(self.position.clone(), self._compiled_set, open_lists=self._open_lists)
        twin._legal = self._legal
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
        text = self._compiled_set.texts.text(action)
        if (seat := as_integer(actor)) is None:
            raise IllegalAction(f"{quoted(actor)} is no side of this game")
        step = self._compiled_set.steps[action]
        if action not in self._actions(seat):
            reason = illegal_step_message(self.position, self._compiled_set, seat, step)
            raise IllegalAction(f'"{text}" is not allowed: {reason}')
        self._legal = self._view_builder = None
        play(self.position, step)

    def narrate(self, actor: int, action: int) -> None:
        roll_odds = next_roll_odds(self.position)
        raw_events = self.position.raw_events = []
        try:
            self.apply(actor, action)
        finally:
            self.position.raw_events = None
        if len(self._events) > self._event_count:  # A clone has played on differently.
            self._events = self._events[: self._event_count]
        self._events += self._compiled_set.map_cached(
            event_of, [(raw, roll_odds) for raw in raw_events]
        )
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

    def view_fields(self, seat: int | None) -> dict[str, object]:
        return view_fields(self.position, self._compiled_set.ids, seat, self._open_lists)

    def open_view(self) -> TsumiView:
        return self._view(None, open_lists=True)

    def hints(self, seat: int | None) -> TsumiHints | None:
        if seat is None or seat < 0 or not (actions := self._actions(seat)):
            return None
        return hints_for(
            self.position, self._compiled_set, [self._compiled_set.steps[each] for each in actions]
        )

    def is_mid_move(self) -> bool:
        return bool(self.position.agenda)

    def result(self) -> Result | None:
        outcome = self.position.outcome
        return None if outcome == PLAYING else Result(() if outcome == DRAWN else (outcome,))

    def playout(self, seed: int) -> int:
        # Hashed, because the engine's generator gives neighbouring seeds related games.
        digest = blake2b(str(int(seed)).encode(), digest_size=6).digest()
        self._legal = self._view_builder = None
        return play_out(self.position, int.from_bytes(digest))

    def _view(self, side: int | None, *, open_lists: bool) -> TsumiView:
        self._view_builder = self._view_builder or ViewBuilder(self.position, self._compiled_set)
        return self._view_builder.view(side, open_lists=open_lists)

    def _actions(self, actor: int) -> list[int]:
        """The legal actions, sorted. Each of chance's is repeated as often as its weight."""
        if actor != next_actor(self.position) or actor == NOBODY:
            return []
        if self._legal is None:
            self._legal = sorted(
                map(self._compiled_set.actions.__getitem__, legal_steps(self.position))
            )
        return self._legal
