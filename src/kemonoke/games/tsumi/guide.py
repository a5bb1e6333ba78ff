"""A tile set as players read it."""

from dataclasses import dataclass
from typing import Literal

from kemonoke.core.game import Words
from kemonoke.games.tsumi.abilities import Ability, Tribe
from kemonoke.games.tsumi.text import ability_text
from kemonoke.games.tsumi.tiles import Gait, ReadyDeck, Tile, TileSet


@dataclass(frozen=True, slots=True)
class AbilityCard:
    name: Words
    text: Words


@dataclass(frozen=True, slots=True)
class TileCard:
    id: str
    kind: Literal["yokai", "king"]
    name: Words
    tribe: Tribe | None
    level: int | None
    move: Gait | None
    steps: int | None
    promotes_from: Words | None
    skill: AbilityCard | None
    special: AbilityCard | None
    special_cost: int | None


@dataclass(frozen=True, slots=True)
class TsumiGuide:
    game: Literal["tsumi"]
    stand_in: bool
    tiles: tuple[TileCard, ...]
    decks: tuple[ReadyDeck, ...]


def guide_to(tile_set: TileSet) -> TsumiGuide:
    names = {tile.name: _words(tile.name, tile.name_en) for tile in tile_set.tiles}

    def ability_card(name: Words, ability: Ability | None) -> AbilityCard | None:
        if ability is None:
            return None
        text = ability_text(ability)
        english = text.en
        for known in names.values() if '"' in english else ():
            english = english.replace(f'"{known.ja}"', known.en)
        return AbilityCard(name, Words(text.ja, english))

    def card(tile: Tile) -> TileCard:
        return TileCard(
            tile.id,
            tile.kind,
            _words(tile.name, tile.name_en),
            tile.tribe,
            tile.level,
            tile.move,
            tile.steps,
            names.get(tile.promotes_from or ""),
            ability_card(_words(tile.skill_name, tile.skill_name_en), tile.skill),
            ability_card(_words(tile.special_name, tile.special_name_en), tile.special),
            tile.special_cost,
        )

    return TsumiGuide("tsumi", tile_set.stand_in, tuple(map(card, tile_set.tiles)), tile_set.decks)


def _words(japanese: str | None, english: str | None) -> Words:
    return Words(japanese or english or "", english or japanese or "")
