"""Where a tile names a yokai: as the base that it promotes from, and in its abilities' targets."""

from collections.abc import Callable
from dataclasses import replace

from kemonoke.games.tsumi.cards.abilities import Ability, Effect, every_effect
from kemonoke.games.tsumi.cards.tiles import Tile


def with_mentions(tile: Tile, rename: Callable[[str], str]) -> Tile:
    def in_effects(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(map(in_effect, effects))

    def in_effect(effect: Effect) -> Effect:
        whom = effect.whom
        if whom is not None and whom.name is not None:
            whom = replace(whom, name=rename(whom.name))
        then, otherwise = in_effects(effect.then), in_effects(effect.otherwise)
        return replace(effect, whom=whom, then=then, otherwise=otherwise)

    def in_ability(ability: Ability | None) -> Ability | None:
        return ability and replace(ability, effects=in_effects(ability.effects))

    if not _names_any(tile):  # Most tiles do not, and a large set is walked at each keystroke.
        return tile
    return replace(
        tile,
        promotes_from=tile.promotes_from and rename(tile.promotes_from),
        skill=in_ability(tile.skill),
        special=in_ability(tile.special),
    )


def _names_any(tile: Tile) -> bool:
    abilities = filter(None, (tile.skill, tile.special))
    effects = (effect for ability in abilities for effect in every_effect(ability.effects))
    return bool(tile.promotes_from) or any(effect.whom and effect.whom.name for effect in effects)
