"""What every game offers to tables, bots and programs.

A game advances by steps: (actor, action). The actor is a seat, CHANCE or CLOCK.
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
    """A running time-out. A new key starts from zero; a key that comes back goes on."""

    key: str
    seconds: float
    action: int


@dataclass(frozen=True, slots=True)
class Said:
    """A quick statement at the table. It may be a lie."""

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

    def legal_actions(self, actor: int) -> list[int]:
        """Sorted. For CLOCK, the time-outs now running."""

    def timers(self) -> list[Timer]: ...

    def apply(self, actor: int, action: int) -> None:
        """Raises IllegalAction, naming the cause, and changes nothing if it is not legal."""

    def narrate(self, actor: int, action: int) -> Sequence[Any]:
        """Apply, and return the public events that the step caused and views leave out."""

    def view(self, seat: int | None) -> Any:
        """What one seat may know; None for a spectator."""

    def view_json(self, seat: int | None) -> bytes:
        """The same view, ready to send, but without its `history`."""

    def history(self, seat: int | None) -> Sequence[Any] | None:
        """The view's own, if it has one. Until the end, steps only add to it."""

    def open_view(self) -> Any:
        """A spectator's view with everything face up, for the replay of a finished match."""

    def hints(self, seat: int | None) -> Any:
        """What helps a person to choose. It follows from the seat's view, or is None."""

    def silent(self) -> bool:
        """Whether the rules forbid talk now."""

    def result(self) -> Result | None: ...

    def clone(self) -> Self: ...

    def playout(self, seed: int) -> int:
        """Make random steps to the end; returns how many, chance included."""


class Game(Protocol):
    """The rules, with a set and options chosen."""

    @property
    def name(self) -> str: ...

    @property
    def seats(self) -> int: ...

    @property
    def action_count(self) -> int:
        """Actions are the integers below this. It depends on the set, never on the decks."""

    @property
    def options(self) -> Mapping[str, Any]:
        """Every option with its value, decks included: enough to set the same game up again."""

    @property
    def consents(self) -> frozenset[int]:
        """Actions that need everyone, in which bots and absent players go along."""

    @property
    def take_backs(self) -> bool:
        """Whether only chance shows anything hidden, so that other steps can be taken back."""

    def new_state(self) -> State: ...

    def sample(self, view: Any, rng: Random) -> State:
        """A state that gives this view, with everything unseen drawn afresh."""

    def action_text(self, action: int) -> str: ...

    def parse_action(self, text: str) -> int:
        """Raises MalformedAction."""

    def check_statement(self, text: object) -> str:
        """Raises MalformedAction unless it is a quick statement of this game."""

    def without_secrets(self) -> "Game":
        """The same rules and set with no private deck list, to hand to a bot."""

    def guide(self) -> Any:
        """The set as players read it."""


def draw_outcome(outcomes: Sequence[tuple[int, int]], rng: Random) -> int:
    actions, weights = zip(*outcomes, strict=True)
    action: int = rng.choices(actions, weights)[0]
    return action
