"""A game as PettingZoo and OpenSpiel need it: one actor at a time, and rewards at the end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from kemonoke.adapters.layout import Layout, Observation
from kemonoke.adapters.renderer import Renderer
from kemonoke.core.actions import ActionTexts
from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import CHANCE, Said
from kemonoke.core.hosted import HostedGame


class AdapterParts(NamedTuple):
    """What `make_adapter` gives an adapter."""

    game: HostedGame
    renderer: Renderer
    own_options: Mapping[str, Any]
    make_again: Callable[[], "Adapter"]


class Adapter(ABC):
    """One game, set up for PettingZoo and OpenSpiel. Every match of an environment shares it."""

    own_options: ClassVar[tuple[str, ...]] = ()
    """Options that it takes beside the game's."""
    is_zero_sum: ClassVar[bool] = False
    has_perfect_information: ClassVar[bool] = False
    openspiel_defaults: ClassVar[Mapping[str, Any]] = {}
    """Parameters that OpenSpiel gets beside the game's options, or in place of their defaults."""

    layout: Layout
    max_moves: int
    """Far more than any match takes."""

    def __init__(self, parts: AdapterParts) -> None:
        self._parts = parts
        self.game = game = parts.game
        self.actions = ActionTexts(map(game.action_text, range(game.action_count)))
        """The game's own under the same numbers. A subclass may add more after them."""

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Callable[[], "Adapter"], tuple[()]]:
        """A pickle holds only the options, and sets the game up again."""
        return self._parts.make_again, ()

    @classmethod
    def from_openspiel(cls, name: str, value: Any) -> Any:
        """The option that an OpenSpiel parameter stands for. Those are never lists, only text."""
        return value

    def start(self) -> "Turns":
        return OpenTurns(self)

    @abstractmethod
    def encode(self, view: Any, talk: Sequence[Said]) -> Observation: ...

    def picture(self, view: Any, talk: Sequence[Said]) -> str:
        renderer = self._parts.renderer
        return "\n".join([renderer.picture(view), *map(renderer.said, talk)])

    def outcome_text(self, outcome: int) -> str:
        return self.actions.text(outcome)


class Turns(ABC):
    actor: int | None
    """A seat, CHANCE, or None at the end."""
    talk: tuple[Said, ...] = ()

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.state = adapter.game.new_state()
        self.moves: list[int] = []

    def __deepcopy__(self, memo: object) -> Self:
        """Only the state and the moves are mutable, so a copy shares the rest."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), state=self.state.clone(), moves=self.moves.copy())
        return twin

    def __reduce__(self) -> tuple[Callable[..., "Turns"], tuple[Adapter, list[int]]]:
        """The compiled engine's states cannot be pickled, but their moves can."""
        return _replayed, (self.adapter, self.moves)

    def chance_outcomes(self) -> list[tuple[int, int]]:
        return self.state.chance_outcomes()

    @abstractmethod
    def observe(self, seat: int | None) -> Observation: ...

    @abstractmethod
    def legal_actions(self) -> list[int]:
        """Those of the seat whose turn it is."""

    @abstractmethod
    def apply(self, action: int) -> None:
        """Raises IllegalAction, and changes nothing, if it is not legal."""

    @abstractmethod
    def returns(self) -> list[float]:
        """By seat; zeros until the end."""

    @abstractmethod
    def cut_short(self) -> bool:
        """Whether a limit ended the match, and not play."""

    @abstractmethod
    def recall(self, seat: int | None) -> str:
        """All that the seat has seen and done, in order."""

    @abstractmethod
    def other_moves(self, seat: int, rng: Random) -> list[int]:
        """The moves of a match that this seat could not tell from this one."""


class OpenTurns(Turns):
    """For a game that has one actor at a time and no timers, and makes every step in the open."""

    def __init__(self, adapter: Adapter) -> None:
        super().__init__(adapter)
        self._find_actor()

    def observe(self, seat: int | None) -> Observation:
        return self.adapter.encode(self.state.view(seat), self.talk)

    def legal_actions(self) -> list[int]:
        return [] if self.actor is None else self.state.legal_actions(self.actor)

    def apply(self, action: int) -> None:
        if self.actor is None:
            raise IllegalAction("the game is over")
        self.state.apply(self.actor, action)
        self.moves.append(action)
        self._find_actor()

    def returns(self) -> list[float]:
        result, seats = self.state.result(), range(self.adapter.game.seats)
        if result is None or not result.winners:
            return [0.0 for _ in seats]
        return [1.0 if seat in result.winners else -1.0 for seat in seats]

    def cut_short(self) -> bool:
        return False

    def recall(self, seat: int | None) -> str:
        return "\n".join([f"seat {seat}", *map(self.adapter.actions.text, self.moves)])

    def other_moves(self, seat: int, rng: Random) -> list[int]:
        return self.moves.copy()

    def _find_actor(self) -> None:
        actors = self.state.actors()
        self.actor = actors[0] if actors else None if self.state.result() else CHANCE


def _replayed(adapter: Adapter, moves: list[int]) -> Turns:
    turns = adapter.start()
    for move in moves:
        turns.apply(move)
    return turns
