"""What a step caused, for people to follow. All of it is public."""

from dataclasses import dataclass, replace
from typing import Literal, cast

from kemonoke.games.tsumi.cards.abilities import Face, Stat
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.codes import NO_LAST_TURN
from kemonoke.games.tsumi.rules.engine.odds import RollOdds
from kemonoke.games.tsumi.rules.engine.types import RawEvent
from kemonoke.games.tsumi.rules.hints import hitting_faces
from kemonoke.games.tsumi.rules.view import tile_id
from kemonoke.games.tsumi.rules.vocabulary import FACES, OBSTACLES, STATS, Obstacle, square_name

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
    "heal",
    "aura",
    "decline",
    "fizzle",
    "unaffected",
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
    winning_faces: tuple[Face, ...] = ()
    """The faces on which a roll would have hit, or set its effect off."""
    stat: Stat | None = None
    """What a `change` or an `aura` changed by `amount`."""
    last_turn: int | None = None
    """The last turn of a `change`, unless it is for good."""
    why: Obstacle | None = None
    """Why an ability did nothing, in a `fizzle` or an `unaffected`."""


def event_of(compiled_set: CompiledSet, told: tuple[RawEvent, RollOdds | None]) -> TsumiEvent:
    (kind, side, tile, square, to, amount, effect, target), roll_odds = told
    event = TsumiEvent(
        cast(EventKind, kind),
        side,
        tile_id(compiled_set, tile),
        square_name(square),
        square_name(to),
        amount,
        face=None,
        attack=None,
        defence=None,
        target=tile_id(compiled_set, target),
    )
    match kind:
        case "reroll" | "hit" | "miss" if roll_odds:
            attack, defence, target, _ = roll_odds
            return replace(
                event,
                amount=0,
                face=FACES[amount],
                attack=attack,
                defence=defence,
                target=tile_id(compiled_set, target),
                winning_faces=hitting_faces(attack, defence),
            )
        case "fortune":
            mask = compiled_set.effects[effect].faces
            winning = tuple(face for code, face in enumerate(FACES) if mask >> code & 1)
            return replace(event, amount=0, face=FACES[amount], winning_faces=winning)
        case "change" | "aura":
            rule = compiled_set.effects[effect]
            last_turn = amount if kind == "change" and amount != NO_LAST_TURN else None
            return replace(event, amount=rule.amount, stat=STATS[rule.stat], last_turn=last_turn)
        case "fizzle" | "unaffected":
            return replace(event, amount=0, why=OBSTACLES[amount])
    return event
