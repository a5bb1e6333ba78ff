"""A tile set as players read it."""

from dataclasses import dataclass
from typing import Literal

from kemonoke.core.localized import Localized, in_quotes
from kemonoke.games.tsumi.cards.abilities import Ability, Gait, Tribe, every_effect
from kemonoke.games.tsumi.cards.tiles import ReadyDeck, Tile, TileLabel, TileSet
from kemonoke.games.tsumi.text.card_text import ability_text


@dataclass(frozen=True, slots=True)
class AbilityCard:
    name: Localized
    text: Localized


@dataclass(frozen=True, slots=True)
class TileCard:
    id: str
    kind: Literal["yokai", "king"]
    name: Localized
    tribe: Tribe | None
    level: int | None
    move: Gait | None
    steps: int | None
    promotes_from: Localized | None
    skill: AbilityCard | None
    special: AbilityCard | None
    special_cost: int | None
    printed: str | None
    picture: str
    """An uploaded file's name, or else the id that our own picture of it would have."""
    label: TileLabel | None


@dataclass(frozen=True, slots=True)
class TsumiGuide:
    game: Literal["tsumi"]
    stand_in: bool
    """Whether every tile is a stand-in."""
    tiles: tuple[TileCard, ...]
    decks: tuple[ReadyDeck, ...]


def guide_to(tile_set: TileSet) -> TsumiGuide:
    names = {tile.name: _words(tile.name, tile.name_en) for tile in tile_set.tiles}

    def ability_card(name: Localized, ability: Ability | None) -> AbilityCard | None:
        if ability is None:
            return None
        text = ability_text(ability)
        english = text.en
        for effect in every_effect(ability.effects):
            if effect.whom and (known := names.get(effect.whom.name or "")):
                english = english.replace(in_quotes(known.ja).en, known.en)
        return AbilityCard(name, Localized(text.ja, english))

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
            tile.printed,
            tile.picture or tile.id,
            "stand-in" if tile_set.stand_in else tile.label,
        )

    cards = tuple(map(card, tile_set.tiles))
    stand_in = all(each.label == "stand-in" for each in cards)
    return TsumiGuide("tsumi", stand_in, cards, tile_set.ready_decks())


def _words(japanese: str | None, english: str | None) -> Localized:
    return Localized(japanese or english or "", english or japanese or "")
