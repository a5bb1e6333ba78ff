"""Tsumi Tsumi Shogi behind the game protocol."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from random import Random
from typing import Any, Final

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import KemonokeError, MalformedAction
from kemonoke.core.messages import quoted
from kemonoke.core.options import OptionReader
from kemonoke.games.tsumi.cards.guide import TsumiGuide, guide_to
from kemonoke.games.tsumi.cards.tiles import KING_TILES, TileSet
from kemonoke.games.tsumi.rules.compiled_set import Tables
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook
from kemonoke.games.tsumi.rules.engine.turn import open_game
from kemonoke.games.tsumi.rules.position_spec import Puzzle, position_of
from kemonoke.games.tsumi.rules.sample import fill, sample
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView

MAX_TURNS: Final = 10_000


class Tsumi:
    name = "tsumi"
    seats = 2
    consents: frozenset[int] = frozenset()
    take_backs = True

    def __init__(self, tables: Tables, options: Mapping[str, Any]) -> None:
        self.tables = tables
        self.action_text, self.parse_action = tables.texts.text, tables.texts.parse
        self.action_count = len(tables.texts)
        read = OptionReader(options)
        self.options: dict[str, Any] = {
            "critical_damage": read.number("critical_damage", 2, 1, 2),
            "late_deploy": read.switch("late_deploy", default=False),
            "open_lists": read.switch("open_lists", default=False),
            "turn_limit": read.number("turn_limit", 200, 1, MAX_TURNS),
            "clock_seconds": read.number("clock_seconds", 0, 0, 7200),
            "handicaps": _read_handicaps(read),
            "decks": _read_decks(read, tables.tile_set),
        }
        read.finish()
        self._rules = Rulebook(tables.tiles, tables.effects)
        for rule in ("critical_damage", "late_deploy", "turn_limit"):
            setattr(self._rules, rule, self.options[rule])

    def new_state(self) -> TsumiState:
        if self.options["decks"] is None:
            raise KemonokeError("decks: this set has too few tiles for a deck of 12 and 3 kings")
        return self._state(self._opening.clone())

    @cached_property
    def _opening(self) -> Position:
        position = Position(self._rules)
        for number, deck in enumerate(self.options["decks"]):
            side = position.side(number)
            kings = [tile for tile in deck if self.tables.tiles[self.tables.numbers[tile]].is_king]
            fill(side.deck, self.tables, (tile for tile in deck if tile not in kings))
            fill(side.kings, self.tables, kings[: KING_TILES - self.options["handicaps"][number]])
        open_game(position)
        return position

    def state_at(self, puzzle: Puzzle) -> TsumiState:
        return self._state(position_of(puzzle, self._rules, self.tables))

    def sample(self, view: Any, rng: Random) -> TsumiState:
        if not isinstance(view, TsumiView):
            raise KemonokeError("sample takes what a Tsumi state's view() returned")
        try:
            return self._state(sample(self._rules, self.tables, view, rng))
        except KeyError as error:
            raise KemonokeError(f"this view is of another set: it has the tile {error}") from None

    def check_statement(self, text: object) -> str:
        raise MalformedAction("this game has no quick statements; use the chat")

    def without_secrets(self) -> "Tsumi":
        game = copy(self)
        game.options = {**self.options, "decks": None}
        vars(game).pop("_opening", None)
        return game

    def guide(self) -> TsumiGuide:
        return guide_to(self.tables.tile_set)

    def _state(self, position: Position) -> TsumiState:
        return TsumiState(position, self.tables, open_lists=self.options["open_lists"])


def _read_handicaps(read: OptionReader) -> tuple[int, ...]:
    """How many king tiles each side leaves out: the last that its deck lists."""
    given = read.get("handicaps")
    if given is None:
        return (0, 0)
    counts = list(map(as_integer, given)) if isinstance(given, list | tuple) else []
    if len(counts) != 2 or not all(count in range(KING_TILES) for count in counts):
        read.problems.append(
            f"handicaps: {quoted(given)} is not two numbers from 0 to {KING_TILES - 1}, "
            "the king tiles that each side leaves out"
        )
    return tuple(count or 0 for count in counts)


def _read_decks(read: OptionReader, tile_set: TileSet) -> tuple[Sequence[str], ...] | None:
    given = read.get("decks")
    if given is None and not tile_set.ready_decks():
        return None
    given = (None, None) if given is None else given
    if not isinstance(given, list | tuple) or len(given) != 2:
        read.problems.append("decks: give a list of two decks, one for each side")
        return None
    decks = []
    for side, choice in enumerate(given):
        try:
            decks.append(tile_set.chosen_deck(choice, side))
        except KemonokeError as error:
            read.problems += error.within(f"deck {side + 1}").messages
    return tuple(decks)
