"""A Tsumi set's columns, and its cards to and from rows: one for each tile and ready deck."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any, get_args

from kemonoke.core.localized import Language, Localized
from kemonoke.formats.deck_lists import deck_text, read_deck
from kemonoke.formats.references import PREFIX, exact, exact_word
from kemonoke.formats.sheet import (
    FACE_COLUMNS,
    LABELS,
    SHARED_COLUMNS,
    Cells,
    Row,
    Sheet,
    name_in,
    spelt,
)
from kemonoke.formats.table import Columns
from kemonoke.formats.text import folded
from kemonoke.games.tsumi.cards.abilities import Ability, Gait, Tribe
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.games.tsumi.cards.tiles import MAX_DECKS, MAX_TILES, ReadyDeck, Tile, TileSet
from kemonoke.games.tsumi.text import words
from kemonoke.games.tsumi.text.card_text import ability_text

COLUMNS: Columns = {
    **SHARED_COLUMNS,
    "tribe": ("種族",),
    "level": ("レベル",),
    "move": ("移動",),
    "steps": ("移動力",),
    "promotes_from": ("出陣条件",),
    "skill_name": ("スキル名",),
    "skill": ("スキル",),
    "special_name": ("必殺技名",),
    "special_cost": ("必殺技コスト",),
    "special": ("必殺技",),
    "skill_name_en": ("スキル英名",),
    "special_name_en": ("必殺技英名",),
    **FACE_COLUMNS,
    "tiles": ("デッキの駒",),
}
FALLBACK_HEADINGS: Columns = {"skill": ("effect", "効果", "ability", "能力")}
NUMBER_COLUMNS = ("level", "steps", "special_cost")
# A list gives a tile's copies in two digits.
MAX_LISTED = 99
KINDS = {"yokai": ("妖怪",), "king": (words.TERMS["king-tile"].ja,), "deck": ("デッキ",)}
_GAITS_IN_KANA: Mapping[Gait, str] = {"walk": "あるく", "diagonal": "ななめ", "jump": "とぶ"}
GAITS: Mapping[Gait, tuple[str, ...]] = {
    gait: (words.GAITS[gait].ja, kana) for gait, kana in _GAITS_IN_KANA.items()
}
TRIBES: Mapping[Tribe, tuple[str, ...]] = {
    tribe: (words.TRIBES[tribe].ja, f"{words.TRIBES[tribe].ja}族") for tribe in get_args(Tribe)
}
KEYWORDS: Mapping[str, Mapping[Any, tuple[str, ...]]] = {
    "kind": KINDS,
    "tribe": TRIBES,
    "move": GAITS,
    "label": {label: LABELS[label] for label in ("printed", "stand-in")},
}


def tiles_in(sheet: Sheet) -> tuple[TileSet, list[Row]]:
    """Checks each cell, but not the whole set. Returns rows in `TileSet.problems` order."""
    kinds = [(row, row.word("kind", "a kind of tile", KINDS)) for row in sheet.rows]
    # One more than a set may hold is enough to refuse it.
    tile_rows = [(row, kind) for row, kind in kinds if kind != "deck"][: MAX_TILES + 1]
    deck_rows = [row for row, kind in kinds if kind == "deck"][: MAX_DECKS + 1]
    tiles = _with_bases_as_named([_tile(row, kind) for row, kind in tile_rows])
    decks = tuple(_deck(row, tiles) for row in deck_rows)
    return TileSet(tiles, decks), [*(row for row, _ in tile_rows), *deck_rows]


def tile_cells(tile: Tile, language: Language = "en") -> dict[str, Any]:
    """The tile's cells by column, in a standard spelling."""
    cells = {field.name: getattr(tile, field.name) for field in fields(tile)}
    for column, value in cells.items():
        if isinstance(value, Ability):
            cells[column] = ability_text(value)[language]
        elif column in KEYWORDS:
            cells[column] = spelt(value, KEYWORDS[column], language)
    return cells


def tile_set_cells(tile_set: TileSet, language: Language) -> list[Cells]:
    ids, base_named = {tile.id for tile in tile_set.tiles}, _base_finder(tile_set.tiles)

    def cells(tile: Tile) -> Cells:
        base = tile.promotes_from
        if base and (base.startswith(PREFIX) or base_named(base) != base):
            tile = replace(tile, promotes_from=exact(base))
        return tile_cells(tile, language)

    def deck_cells(deck: ReadyDeck) -> Cells:
        listed = deck_text(deck.tiles, ids)
        named = {"id": deck.id, "name": deck.name, "name_en": deck.name_en or None}
        return {**named, "kind": spelt("deck", KINDS, language), "tiles": listed}

    return [*map(cells, tile_set.tiles), *map(deck_cells, tile_set.decks)]


def _deck(row: Row, tiles: tuple[Tile, ...]) -> ReadyDeck:
    row.must_be_empty(set(COLUMNS) - {*SHARED_COLUMNS, "tiles"}, "デッキ", "deck")
    listed = row.read("tiles", partial(read_deck, cards=tiles, keep_unknown=row.sheet.is_draft))
    copies = Counter(listed or ())
    if max(copies.values(), default=0) > MAX_LISTED:
        row.complain("tiles", Localized("同じ駒が多すぎます", "it lists one tile too many times"))
    return ReadyDeck(
        row.id() or "", row.name("name") or "", row.name("name_en") or "", (*copies.elements(),)
    )


def _tile(row: Row, kind: str | None) -> Tile:
    if kind is None:
        row.spoilt.update(COLUMNS)  # What the other cells should hold depends on the kind.
    row.must_be_empty(["tiles"], "駒", "tile")
    return Tile(
        id=row.id() or "",
        kind="king" if kind == "king" else "yokai",
        name=row.name("name") or "",
        name_en=row.name("name_en"),
        tribe=row.word("tribe", "a tribe", TRIBES),
        level=row.whole_number("level"),
        move=row.word("move", "a way of moving", GAITS),
        steps=row.whole_number("steps"),
        promotes_from=row.read("promotes_from", _base_cell),
        skill_name=row.name("skill_name"),
        skill=row.read("skill", partial(parse_ability, when="flip" if kind == "king" else None)),
        special_name=row.name("special_name"),
        special_cost=row.whole_number("special_cost"),
        special=row.read("special", partial(parse_ability, when="special")),
        skill_name_en=row.name("skill_name_en"),
        special_name_en=row.name("special_name_en"),
        printed=row.wording("printed"),
        picture=row.name("picture"),
        label=row.word("label", "a label", KEYWORDS["label"]),
    )


def _base_cell(cell: str) -> str:
    """The prefix of an exact name does not count towards its length."""
    name_in(exact_word(cell) or cell)
    return cell


def _with_bases_as_named(tiles: list[Tile]) -> tuple[Tile, ...]:
    base = _base_finder(tiles)
    return tuple(
        replace(tile, promotes_from=base(tile.promotes_from)) if tile.promotes_from else tile
        for tile in tiles
    )


def _base_finder(tiles: Sequence[Tile]) -> Callable[[str], str]:
    """Matches a promotion's cell to its base's name, even if typed in half- or full-width."""
    names = {tile.name: tile.name for tile in tiles if tile.kind == "yokai"}
    loosely = {folded(name): name for name in names}
    return lambda cell: exact_word(cell) or names.get(cell) or loosely.get(folded(cell), cell)
