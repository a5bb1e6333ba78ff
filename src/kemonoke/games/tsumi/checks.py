"""What makes an ability playable. The engine trusts every ability that has passed here."""

from collections.abc import Collection, Iterator
from typing import Final

from kemonoke.core.errors import did_you_mean, quoted
from kemonoke.games.tsumi.abilities import Ability, Effect, When, Who, Whom, every_effect

MOST_EFFECTS: Final = 12
WITHOUT_WHOM: Final = ("revive", "draw", "restore", "roll")
COUNTED: Final = ("damage", "heal", "push", "pull", "revive", "draw", "restore")
SWITCHES: Final = ("no-move", "no-attack", "reroll-misses", "reroll-hits")
HAS_ATTACKER: Final = ("attacked", "damaged", "faint", "flip")
HAS_TARGET: Final = ("attack", "hit", "miss")
OFF_THE_BOARD: Final = ("faint", "flip")


def ability_problems(ability: Ability, names: Collection[str]) -> Iterator[str]:
    effects = list(every_effect(ability.effects))
    if not 1 <= len(effects) <= MOST_EFFECTS:
        yield f"an ability has 1 to {MOST_EFFECTS} effects, not {len(effects)}"
        return
    if ability.optional and ability.when in ("always", "at-will", "special"):
        yield '"you may" is for abilities that would otherwise happen by themselves'
    anyone_yet = False
    for effect in effects:
        yield from _effect_problems(effect, ability.when)
        for who in (effect.partner, effect.whom.who if effect.whom else None):
            if who is not None:
                yield from _who_problems(who, ability.when, anyone_yet=anyone_yet)
        if effect.whom is not None:
            anyone_yet = True
            yield from _whom_problems(effect, effect.whom, names)


def _effect_problems(effect: Effect, when: When) -> Iterator[str]:
    verb = effect.verb
    parts = {
        "whom it affects": (effect.whom, verb not in WITHOUT_WHOM),
        "a partner": (effect.partner, verb == "swap"),
        "a square to land on": (effect.landing, verb == "place"),
        "a value to change": (effect.stat, verb == "change"),
        "die faces": (effect.faces, verb == "roll"),
        "what a roll leads to": (effect.then + effect.otherwise, verb == "roll"),
    }
    for part, (given, needed) in parts.items():
        if bool(given) != needed:
            yield f'"{verb}" {"needs" if needed else "cannot have"} {part}'
    lowest = 1 if verb in COUNTED or effect.stat in SWITCHES else -9 if verb == "change" else 0
    if not (lowest <= effect.amount <= 9 and -9 <= effect.bonus <= 9 and 1 <= effect.range <= 9):
        yield f'a number in "{verb}" is out of range; use 1 to 9'
    if effect.partner in ("one", "all"):
        yield "a swap is between this yokai, the attacker, the target or them, and one other"
    if verb == "attack" and when in OFF_THE_BOARD:
        yield "only a yokai on the board can attack; deal damage instead"
    if when == "always":
        if verb != "change" or (effect.whom and effect.whom.who not in ("self", "all")):
            yield '"Always" can only give, stop or reroll, for this yokai or for all of some kind'
        elif effect.until is not None:
            yield 'an "Always" effect has no end; take out how long it lasts'
    elif verb == "change" and effect.until is None:
        yield 'say how long it lasts, as in "this turn" or "until your next turn ends"'


def _who_problems(who: Who, when: When, *, anyone_yet: bool) -> Iterator[str]:
    if who == "self" and when in OFF_THE_BOARD:
        yield '"this yokai" is not on the board at that time'
    elif who == "attacker" and when not in HAS_ATTACKER:
        yield '"the attacker" is only known when attacked, damaged or fainting, or on a king tile'
    elif who == "target" and when not in HAS_TARGET:
        yield '"the target" is only known on attacking, on a hit or on a miss'
    elif who == "them" and not anyone_yet:
        yield '"them" means whom the effect before this one affected, and there is none'


def _whom_problems(effect: Effect, whom: Whom, names: Collection[str]) -> Iterator[str]:
    if (whom.or_king or whom.among == "king") and effect.verb not in ("damage", "attack"):
        yield "only damage and attacks can reach a king"
    if effect.verb == "attack" and (whom.among == "allies" or whom.who == "self"):
        yield "an attack is made on an enemy"
    if effect.verb == "swap" and whom.who == "all":
        yield "a swap is with one yokai, not all"
    if whom.name is not None and whom.name not in names:
        yield f"no yokai of this set is named {quoted(whom.name)}{did_you_mean(whom.name, names)}"
    numbers = (whom.within, whom.lowest_level, whom.highest_level)
    if not all(number is None or 1 <= number <= 9 for number in numbers):
        yield "a distance or level is out of range; use 1 to 9"
