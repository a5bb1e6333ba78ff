"""What rooms, replays and the terminal need of a game, beyond the public protocols.

A game's classes inherit from these, and override only the defaults that do not suit them.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from kemonoke.core.errors import MalformedAction
from kemonoke.core.game import Game, Said, State


class HostedState(State, Protocol):
    def narrate(self, actor: int, action: int) -> None:
        """Applies the step and keeps its events. A game may skip them in `apply`, for speed."""
        self.apply(actor, action)

    def events(self, seat: int | None, start: int = 0) -> Sequence[Any]:
        """What the seat has witnessed, from its event number `start` on."""

    def event_count(self, seat: int | None) -> int: ...

    def view_fields(self, seat: int | None) -> dict[str, Any]:
        """Those of `view`, in order, for a push. Any may be given as the bytes of its JSON."""
        return dict(vars(self.view(seat)))

    def open_view(self) -> Any:
        """A spectator's view with everything face up, for the replay of a finished match."""

    def hints(self, seat: int | None) -> Any:
        """What helps a person to choose. It must follow from the seat's view alone."""
        return None

    def is_mid_move(self) -> bool:
        """Whether the next step only finishes a move that has begun, as a pick does."""
        return False

    def silent(self) -> bool:
        """Whether the rules forbid talk now."""
        return False


class HostedGame(Game, Protocol):
    consents: frozenset[int] = frozenset()
    """Actions that need everyone. A room makes them for bots and absent players."""
    take_backs: bool = False
    """Whether only chance reveals anything, so that the steps in between can be taken back."""
    has_statements: bool = False
    view_has_history: bool = False
    """Whether a view holds the seat's events as `history`. If not, they are sent beside it."""

    def new_state(self) -> HostedState: ...

    def sample(self, view: Any, rng: Random) -> HostedState: ...

    def action_texts(self, legal: Sequence[int]) -> list[str]:
        return [self.action_text(action) for action in legal]

    def check_statement(self, text: object) -> str:
        """Raises MalformedAction unless it is a quick statement of this game."""
        raise MalformedAction("this game has no quick statements; use the chat")

    def addressee(self, statement: str) -> int | None:
        """The seat that a statement puts a question to. A bot there answers soon."""
        return None

    def talk_notes(self, view: Any, talk: Sequence[Said]) -> Any:
        """What the statements so far amount to. It must follow from the view and them alone."""
        return None

    def without_secrets(self) -> "HostedGame":
        """The same rules and set with only the public options, to hand to a bot."""

    def guide(self) -> Any:
        """The set as players read it."""
