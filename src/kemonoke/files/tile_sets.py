"""A Tsumi set: a table with a row a tile."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import partial
from typing import Any, Literal, get_args

from kemonoke.files.sheet import SHARED_COLUMNS, Columns, Row, Sheet
from kemonoke.files.text import folded
from kemonoke.files.tsumi_effects import parse_ability
from kemonoke.games.tsumi.abilities import Ability, Tribe
from kemonoke.games.tsumi.text import TRIBES, ability_text
from kemonoke.games.tsumi.tiles import Gait, Tile, TileSet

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
}
KINDS: Mapping[Literal["yokai", "king"], tuple[str, ...]] = {"yokai": ("妖怪",), "king": ("王将",)}
GAITS: Mapping[Gait, tuple[str, ...]] = {
    "walk": ("歩", "あるく"),
    "diagonal": ("斜", "ななめ"),
    "jump": ("跳", "とぶ"),
}
TRIBE_WORDS: Mapping[Tribe, tuple[str, ...]] = {
    tribe: (TRIBES[tribe], f"{TRIBES[tribe]}族") for tribe in get_args(Tribe)
}


def read_tile_set(text: str) -> TileSet:
    sheet = Sheet(text, COLUMNS)
    tiles = [_tile(row) for row in sheet.rows]
    tile_set = TileSet(_with_bases_as_named(tiles))
    for index, column, problem in tile_set.problems():
        sheet.rows[index].complain(column, problem)
    sheet.finish()
    return tile_set


def tile_cells(tile: Tile) -> dict[str, Any]:
    """The tile by column, the same for every spelling of its row."""
    cells = {field.name: getattr(tile, field.name) for field in fields(tile)}
    return {
        column: ability_text(value).en if isinstance(value, Ability) else value
        for column, value in cells.items()
    }


def _tile(row: Row) -> Tile:
    kind = row.word("kind", "a kind of tile", KINDS)
    if kind is None:
        row.spoilt.update(COLUMNS)  # What the other cells should hold depends on the kind.
    return Tile(
        id=row.id() or "",
        kind=kind or "yokai",
        name=row.name("name") or "",
        name_en=row.name("name_en"),
        tribe=row.word("tribe", "a tribe", TRIBE_WORDS),
        level=row.whole_number("level"),
        move=row.word("move", "a way of moving", GAITS),
        steps=row.whole_number("steps"),
        promotes_from=row.name("promotes_from"),
        skill_name=row.name("skill_name"),
        skill=row.read("skill", partial(parse_ability, when="flip" if kind == "king" else None)),
        special_name=row.name("special_name"),
        special_cost=row.whole_number("special_cost"),
        special=row.read("special", partial(parse_ability, when="special")),
        skill_name_en=row.name("skill_name_en"),
        special_name_en=row.name("special_name_en"),
    )


def _with_bases_as_named(tiles: list[Tile]) -> tuple[Tile, ...]:
    """A promotion finds its base even if it is typed in another width."""
    names = {tile.name: tile.name for tile in tiles if tile.kind == "yokai"}
    loosely = {folded(name): name for name in names}

    def base(name: str) -> str:
        return names.get(name) or loosely.get(folded(name), name)

    return tuple(
        replace(tile, promotes_from=base(tile.promotes_from)) if tile.promotes_from else tile
        for tile in tiles
    )
