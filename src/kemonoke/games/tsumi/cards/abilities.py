"""The closed vocabulary of tiles and their abilities.

A word's index in its group is the engine's code for it, so never reorder a group.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Tribe = Literal[
    "brave", "tough", "mysterious", "charming", "heartful", "eerie", "shady", "slippery"
]
Gait = Literal["walk", "diagonal", "jump"]
Face = Literal["critical", "+2", "+1", "0", "-1", "slack"]
When = Literal[
    "always",
    "deploy",
    "promotion",
    "turn-start",
    "turn-end",
    "attack",
    "hit",
    "miss",
    "attacked",
    "damaged",
    "faint",
    "knockout",
    "at-will",
    "special",
    "flip",
]
Who = Literal["self", "attacker", "target", "them", "one", "all"]
Among = Literal["allies", "enemies", "yokai", "king"]
Verb = Literal[
    "damage",
    "attack",
    "heal",
    "push",
    "pull",
    "swap",
    "place",
    "return",
    "revive",
    "draw",
    "restore",
    "change",
    "again",
    "roll",
]
Stat = Literal[
    "attack",
    "defence",
    "steps",
    "range",
    "damage-taken",
    "no-move",
    "no-attack",
    "reroll-misses",
    "reroll-hits",
]
Until = Literal["this-turn", "your-next-turn", "their-next-turn", "for-good"]
Line = Literal["row", "column"]
Landing = Literal["anywhere", "near", "home"]


@dataclass(frozen=True, slots=True)
class Whom:
    who: Who
    among: Among = "yokai"
    other: bool = False
    or_king: bool = False
    within: int | None = None
    line: Line | None = None
    tribe: Tribe | None = None
    name: str | None = None
    lowest_level: int | None = None
    highest_level: int | None = None
    damaged: bool = False

    def names_king(self) -> bool:
        return self.or_king or self.among == "king"

    def names_a_kind(self) -> bool:
        """Whether it asks for something that only a yokai can have, such as a tribe."""
        return any((self.tribe, self.name, self.lowest_level, self.highest_level, self.damaged))


@dataclass(frozen=True, slots=True)
class Effect:
    verb: Verb
    whom: Whom | None = None
    amount: int = 0
    """Damage, HP, squares or tiles; an attack's extra damage; the size of a change."""
    bonus: int = 0
    range: int = 1
    partner: Who | None = None
    """Who changes places with `whom` in a swap."""
    landing: Landing | None = None
    stat: Stat | None = None
    until: Until | None = None
    faces: tuple[Face, ...] = ()
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


@dataclass(frozen=True, slots=True)
class Ability:
    when: When
    effects: tuple[Effect, ...]
    optional: bool = False


def every_effect(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from every_effect(effect.then + effect.otherwise)
