"""A set compiled to the engine's integers, with its actions numbered. It is made once a set."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import product
from typing import Any, Final, TypeVar
from weakref import proxy

from kemonoke.core.actions import ActionTexts
from kemonoke.games.tsumi.cards import abilities
from kemonoke.games.tsumi.cards.abilities import Effect, Whom, every_effect
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet
from kemonoke.games.tsumi.rules import vocabulary
from kemonoke.games.tsumi.rules.engine.codes import ANY, NO_EFFECT
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule, TileRule
from kemonoke.games.tsumi.rules.engine.steps import pack
from kemonoke.games.tsumi.rules.engine.types import EffectId

MAX_CACHED: Final = 4096

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class _BoundedCache(dict[Any, Any]):
    """A cache that is emptied when full, which is cheaper than tracking what was used last."""

    def __init__(self, make: Callable[[Any], Any]) -> None:
        self._make = make

    def __missing__(self, key: Any) -> Any:
        if len(self) >= MAX_CACHED:
            self.clear()
        value = self[key] = self._make(key)
        return value


class CompiledSet:
    def __init__(self, tile_set: TileSet) -> None:
        self.tile_set = tile_set
        self._caches: dict[object, _BoundedCache] = {}
        self.ids = tuple(tile.id for tile in tile_set.tiles)
        self.numbers = {tile: number for number, tile in enumerate(self.ids)}
        self._names = {tile.name: number for number, tile in enumerate(tile_set.tiles)}
        self.effects: list[EffectRule] = []
        self.tiles = [self._tile_rule(tile) for tile in tile_set.tiles]

        words = {"face": vocabulary.FACES, "square": vocabulary.SQUARES, "tile": self.ids}
        texts, self.steps = [], []
        for kind, (verb, operands) in enumerate(vocabulary.STEPS):
            for chosen in product(*(enumerate(words[operand]) for operand in operands)):
                first, second, *_ = (*(number for number, _ in chosen), 0, 0)
                self.steps.append(pack(kind, first, second))
                texts.append(" ".join([verb, *(word for _, word in chosen)]))
        self.texts = ActionTexts(texts)
        self.actions = {step: action for action, step in enumerate(self.steps)}

    def map_cached(
        self, make: Callable[["CompiledSet", Key], Value], keys: Iterable[Key]
    ) -> tuple[Value, ...]:
        """`make(self, key)` for each key, cached. A step changes little, so most keys repeat."""
        if make not in self._caches:
            # By a weak reference, so that a set which is dropped is freed at once.
            self._caches[make] = _BoundedCache(partial(make, proxy(self)))
        return tuple(map(self._caches[make].__getitem__, keys))

    def _tile_rule(self, tile: Tile) -> TileRule:
        rule = TileRule()
        rule.is_king = tile.kind == "king"
        rule.name = self._names[tile.name]
        rule.tribe = _code(abilities.Tribe, tile.tribe)
        rule.gait = _code(abilities.Gait, tile.move)
        rule.level, rule.steps = tile.level or 0, tile.steps or 0
        if tile.promotes_from is not None:
            rule.promotes_from = self._names[tile.promotes_from]
        if tile.skill is not None:
            rule.when, rule.optional = _code(abilities.When, tile.skill.when), tile.skill.optional
            rule.skill = self._chain(tile.skill.effects, NO_EFFECT)
            if tile.skill.when == "always":
                stats = {_code(abilities.Stat, effect.stat) for effect in tile.skill.effects}
                rule.aura_stats = sum(1 << stat for stat in stats)
        if tile.special is not None:
            rule.special = self._chain(tile.special.effects, NO_EFFECT)
            rule.special_cost = tile.special_cost or 0
            rule.paying_may_help = any(map(_gains_from_paying, every_effect(tile.special.effects)))
        return rule

    def _chain(self, effects: tuple[Effect, ...], afterwards: EffectId) -> EffectId:
        """Links the effects in order, with `afterwards` following the last. Returns the first."""
        for effect in reversed(effects):
            rule = self._effect_rule(effect)
            rule.next = self._chain(effect.then, afterwards)
            rule.otherwise = self._chain(effect.otherwise, afterwards)
            self.effects.append(rule)
            afterwards = len(self.effects) - 1
        return afterwards

    def _effect_rule(self, effect: Effect) -> EffectRule:
        rule = EffectRule()
        rule.verb = _code(abilities.Verb, effect.verb)
        rule.amount, rule.bonus, rule.range = effect.amount, effect.bonus, effect.range
        rule.landing = _code(abilities.Landing, effect.landing)
        rule.stat = _code(abilities.Stat, effect.stat)
        rule.until = _code(abilities.Until, effect.until)
        rule.faces = sum(1 << vocabulary.FACES.index(face) for face in set(effect.faces))
        if effect.partner is not None:
            rule.partner = _code(abilities.Who, effect.partner)
        if (whom := effect.whom) is not None:
            rule.who = _code(abilities.Who, whom.who)
            rule.among = _code(abilities.Among, whom.among)
            rule.other, rule.damaged = whom.other, whom.damaged
            rule.reaches_king = _reaches_king(effect, whom)
            rule.within = whom.within or ANY
            rule.line = _code(abilities.Line, whom.line)
            rule.tribe = _code(abilities.Tribe, whom.tribe)
            rule.name = ANY if whom.name is None else self._names[whom.name]
            rule.lowest_level, rule.highest_level = whom.lowest_level or 1, whom.highest_level or 9
        return rule


def _reaches_king(effect: Effect, whom: Whom) -> bool:
    """Direct damage reaches the king only if it says so.

    An attack reaches the king unless it names a kind of yokai.
    """
    return whom.names_king() or (effect.verb == "attack" and not whom.names_a_kind())


def _gains_from_paying(effect: Effect) -> bool:
    """Paying puts tiles in the hand, and leaves the payer damaged."""
    whom = effect.whom
    needs_damaged_ally = whom is not None and whom.damaged and whom.among != "enemies"
    return effect.verb in ("heal", "restore") or needs_damaged_ally


def _code(group: Any, word: str | None) -> int:
    return ANY if word is None else vocabulary.code_of(group, word)
