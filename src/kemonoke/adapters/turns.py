"""A match as both frameworks want it: one actor at a time, and a reward a seat at the end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Self

from kemonoke.adapters.layout import Layout, Observation
from kemonoke.core.actions import ActionTexts
from kemonoke.core.game import Game, Said


class Adapter(ABC):
    """What stays the same from match to match. Copies share it, and a pickle sets it up again."""

    name: ClassVar[str]
    game: Game
    actions: ActionTexts
    """The game's own under the same numbers, and then any that taking turns calls for."""
    layout: Layout
    most_moves: int
    """Far more than any match takes."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = dict(options)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[Mapping[str, Any]]]:
        return type(self), (self._options,)

    @abstractmethod
    def start(self) -> "Turns": ...

    @abstractmethod
    def encode(self, view: Any, talk: Sequence[Said]) -> Observation: ...

    @abstractmethod
    def picture(self, view: Any, talk: Sequence[Said]) -> str: ...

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
        """Every other field is immutable."""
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


def _replayed(adapter: Adapter, moves: list[int]) -> Turns:
    turns = adapter.start()
    for move in moves:
        turns.apply(move)
    return turns
