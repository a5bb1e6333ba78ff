"""The public protocols of a game.

A game advances by steps. A step is an actor (a seat, CHANCE or CLOCK) and an action.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Final, NamedTuple, Protocol, Self

CHANCE: Final = -1
CLOCK: Final = -2


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]


class Timer(NamedTuple):
    """A running time-out. A new key starts from zero; a key seen before resumes where it was."""

    key: str
    seconds: float
    action: int


@dataclass(frozen=True, slots=True)
class Said:
    """A player's quick statement. It may be a lie."""

    seat: int
    statement: str
    after_steps: int
    """How many steps had been made, chance included."""


class State(Protocol):
    """One match at one step. It holds no RNG and no clock."""

    def chance_outcomes(self) -> list[tuple[int, int]]:
        """(action, weight) pairs; empty unless chance is next."""

    def actors(self) -> list[int]:
        """The seats with a legal action now."""

    def awaited(self) -> list[int]:
        """The actors who have not answered yet; the rest could only change an answer."""
        return self.actors()

    def legal_actions(self, actor: int) -> list[int]:
        """Sorted. For CLOCK, the time-outs now running."""

    def timers(self) -> list[Timer]:
        return []

    def apply(self, actor: int, action: int) -> None:
        """If the step is illegal, raises IllegalAction with the cause and changes nothing."""

    def view(self, seat: int | None) -> Any:
        """What one seat may know, as a frozen dataclass. The seat None is a spectator."""

    def result(self) -> Result | None: ...

    def clone(self) -> Self: ...

    def playout(self, seed: int) -> int:
        """Makes random steps to the end. Returns how many, chance included."""


class Game(Protocol):
    """The rules, with a set and options chosen."""

    name: str
    seats: int
    action_count: int
    """Actions are the integers below this. It depends on the set, never on the decks."""
    options: Mapping[str, Any]
    """Every option with its value, decks included: enough to set the same game up again."""

    def new_state(self) -> State: ...

    def sample(self, view: Any, rng: Random) -> State:
        """A state that gives this view, with everything unseen drawn at random."""

    def action_text(self, action: int) -> str: ...

    def parse_action(self, text: str) -> int:
        """Raises MalformedAction."""


def draw_outcome(outcomes: Sequence[tuple[int, int]], rng: Random) -> int:
    actions, weights = zip(*outcomes, strict=True)
    action: int = rng.choices(actions, weights)[0]
    return action
