"""`GameDefinition`: all that shared code knows about a game. Each game exports one."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from kemonoke.core.caching import cached_by_size
from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.core.localized import Localized
from kemonoke.core.match import Setup
from kemonoke.core.serialization import from_json, to_json

if TYPE_CHECKING:
    from fastapi import APIRouter

    from kemonoke.adapters.renderer import Renderer
    from kemonoke.adapters.terminal import TerminalPlayer
    from kemonoke.adapters.turns import Adapter
    from kemonoke.bots.roster import Roster
    from kemonoke.cli.game_commands import GameCommands
    from kemonoke.core.lesson import Lesson
    from kemonoke.core.options import Options
    from kemonoke.formats.deck_rules import DeckRules, OwnDeckRules
    from kemonoke.formats.set_format import SetFormat

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Lazy(Generic[T_co]):
    """A part that is imported when first used, so that nobody pays for parts they do not use."""

    target: str
    """As "module:name"."""

    def load(self) -> T_co:
        part: T_co = pkgutil.resolve_name(self.target)
        return part


@dataclass(frozen=True, slots=True)
class Seating:
    seats: range
    count_option: str | None = None
    """The option that says how many play. A room fills it in."""
    takes_turns: bool = False
    """Seat 0 goes first, so a room draws lots for it."""
    per_seat: tuple[str, ...] = ()
    """Options that list a value for each seat, and so follow the players when lots are drawn."""
    clock_option: str | None = None
    """The option that gives each player their seconds for the whole match."""
    shared_device: Mapping[str, Any] = field(default_factory=dict)
    """Options that hold, whatever the host chose, while players pass one device between them."""
    concessions: bool = False
    """Players may resign, or agree a draw."""


@dataclass(frozen=True, slots=True)
class SentTypes:
    """The types of what the game sends to clients, for the OpenAPI schema."""

    view: Any
    event: Any
    guide: Any
    hints: Any = None
    talk_notes: Any = None


@dataclass(frozen=True, kw_only=True, eq=False)
class GameDefinition:
    """It is pickled to worker processes, so its functions must be named ones, not lambdas."""

    name: str
    title: str
    revision: int
    """Raised by any fix that would change how released records play."""
    rules: Callable[[Any, Mapping[str, Any], int], HostedGame]
    """Sets a game up from a compiled set, the options, and the revision to play by."""
    compile_set: Callable[[Any], Any] | None = None
    """Turns a set into the form that `rules` takes, once for each set."""
    seating: Seating
    options: type[Options]
    public_options: tuple[str, ...]
    """Those that every member and bot may know. Any other is secret until the match is over."""
    sent_types: SentTypes
    sets: SetFormat[Any]
    decks: DeckRules[Any] | None = None
    bots: Roster
    lesson: Lazy[Lesson]
    renderer: Lazy[type[Renderer]]
    terminal: Lazy[type[TerminalPlayer]] = Lazy("kemonoke.adapters.terminal:TerminalPlayer")
    research: Lazy[type[Adapter]]
    routes: Lazy[APIRouter] | None = None
    commands: Lazy[GameCommands] | None = None
    build_note: str | None = None
    """For `kemonoke --version`."""

    # By name, so that each pickled copy in a worker finds the same cached sets.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameDefinition) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def own_decks(self) -> OwnDeckRules[Any] | None:
        """The deck rules, if each player brings a deck of their own."""
        return self.decks.as_own() if self.decks else None

    def setup(self, options: Mapping[str, Any], cards: str | None = None) -> Setup:
        """`cards` is a set as JSON; by default, the built-in one."""
        return Setup(self.name, self.revision, options, cards or _built_in_json(self))

    def open(self, setup: Setup) -> HostedGame:
        if not 1 <= setup.revision <= self.revision:
            raise KemonokeError(
                Localized(
                    f"ルール第{setup.revision}版の記録ですが、"
                    f"この kemonoke は第{self.revision}版までです。新しくしてください",
                    f"it was played by revision {setup.revision} of the rules, and this kemonoke "
                    f"knows revision {self.revision}; upgrade kemonoke",
                )
            )
        _, compiled = _loaded_set(self, setup.cards)
        return self.rules(compiled, setup.options, setup.revision)

    def playable_set(self, cards: str | None = None) -> Any:
        """Parses a set's JSON, and raises KemonokeError if the set cannot be played."""
        parsed, _ = _loaded_set(self, cards or _built_in_json(self))
        return parsed

    def open_swapped(self, setup: Setup) -> HostedGame:
        """Like `open`, but with the players' own decks in the opposite order."""
        game = self.open(setup)
        if not (decks := self.own_decks):
            return game
        swapped = {**game.options, decks.option: game.options[decks.option][::-1]}
        return self.open(replace(setup, options=swapped))

    def only_public(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return {name: options[name] for name in self.public_options}


@cache
def _built_in_json(definition: GameDefinition) -> str:
    return to_json(definition.sets.built_in())


def _loaded_bytes(loaded: tuple[Any, Any], definition: GameDefinition, cards: str) -> int:
    """Measured on Tsumi's sets, whose compiled form is the larger."""
    return 5 * len(cards) + 10_000 * sum(1 for _ in definition.sets.cards_in(loaded[0]))


@cached_by_size(100, _loaded_bytes)
def _loaded_set(definition: GameDefinition, cards: str) -> tuple[Any, Any]:
    """The parsed set and its compiled form."""
    parsed = from_json(definition.sets.set_type, cards)
    if problems := [
        Localized(f"{n + 1}枚めのカードの {column}: ", f"card {n + 1}, {column}: ") + text
        for n, column, text in parsed.problems()
    ]:
        raise KemonokeError(*problems)
    return parsed, definition.compile_set(parsed) if definition.compile_set else parsed
