"""What a step caused, for people to follow. All of it is public."""

from dataclasses import dataclass
from typing import Literal, cast

from kemonoke.games.tsumi.cards.abilities import Face
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.codes import NO_TILE
from kemonoke.games.tsumi.rules.engine.odds import RollOdds
from kemonoke.games.tsumi.rules.view import tile_id
from kemonoke.games.tsumi.rules.vocabulary import FACES, square_name

RawEvent = tuple[str, int, int, int, int, int]
EventKind = Literal[
    "turn",
    "draw",
    "deploy",
    "promote",
    "tuck",
    "move",
    "attack",
    "foiled",
    "reroll",
    "hit",
    "miss",
    "damage",
    "shed",
    "faint",
    "flip",
    "skill",
    "special",
    "fortune",
    "shift",
    "return",
    "revive",
    "restore",
    "change",
    "again",
    "runaway",
]


@dataclass(frozen=True)
class TsumiEvent:
    kind: EventKind
    side: int
    tile: str | None
    square: str | None
    to: str | None
    amount: int
    face: Face | None
    attack: int | None
    defence: int | None
    """`attack` and `defence` are the two values that an attack's roll compared."""
    target: str | None


def event_of(compiled_set: CompiledSet, told: tuple[RawEvent, RollOdds | None]) -> TsumiEvent:
    (kind, side, tile, square, to, amount), roll_odds = told
    rolled = kind in ("reroll", "hit", "miss", "fortune")
    attack, defence, target, _ = roll_odds if roll_odds and rolled else (None, None, NO_TILE, 0)
    return TsumiEvent(
        cast(EventKind, kind),
        side,
        tile_id(compiled_set, tile),
        square_name(square),
        square_name(to),
        0 if rolled else amount,
        FACES[amount] if rolled else None,
        attack,
        defence,
        tile_id(compiled_set, target),
    )
