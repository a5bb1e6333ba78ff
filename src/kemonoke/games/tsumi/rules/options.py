"""Tsumi's options, with their defaults and limits."""

from typing import Annotated, Final

from pydantic import Field, ValidationInfo, field_validator

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.options import BadOption, Options, Switch, between
from kemonoke.games.tsumi.cards.tiles import KING_TILES, TileSet

MAX_TURNS: Final = 10_000
# The decks are missing here: they are secret.
PUBLIC_OPTIONS: Final = (
    "critical_damage",
    "late_deploy",
    "open_lists",
    "turn_limit",
    "clock_seconds",
    "handicaps",
)

Handicap = Annotated[int, between(0, KING_TILES - 1)]
"""How many king tiles a side leaves out, counted from the end of its deck list."""


class TsumiOptions(Options):
    critical_damage: Annotated[int, between(1, 2)] = 2
    late_deploy: Switch = False
    open_lists: Switch = False
    turn_limit: Annotated[int, between(1, MAX_TURNS)] = 200
    clock_seconds: Annotated[int, between(0, 7200)] = 0
    handicaps: tuple[Handicap, Handicap] = Field(
        default=(0, 0),
        strict=True,  # A set has no order.
        description=f"two numbers from 0 to {KING_TILES - 1}, "
        "the king tiles that each side leaves out",
    )
    decks: tuple[tuple[str, ...], ...] | None = Field(default=None, validate_default=True)
    """None if the set has too few tiles for a deck."""

    @field_validator("decks", mode="before")
    @classmethod
    def _legal_decks(cls, given: object, info: ValidationInfo) -> list[tuple[str, ...]] | None:
        tile_set = info.context
        assert isinstance(tile_set, TileSet)
        if given is None and not tile_set.ready_decks():
            return None
        choices = (None, None) if given is None else given
        if not isinstance(choices, list | tuple) or len(choices) != 2:
            raise BadOption("decks: give a list of two decks, one for each side")
        decks, problems = [], list[Localized]()
        for side, choice in enumerate(choices):
            try:
                decks.append(tile_set.chosen_deck(choice, side))
            except KemonokeError as error:
                problems += error.within(f"deck {side + 1}").messages
        if problems:
            raise BadOption(*problems)
        return decks
