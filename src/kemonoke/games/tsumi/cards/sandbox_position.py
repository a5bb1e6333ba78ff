"""A small set and a position in which one tile has something to do at once."""

from dataclasses import replace

from kemonoke.games.tsumi.cards.abilities import Tribe, every_effect
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, SideSpec, StackSpec


def sandbox_for(tile: Tile) -> tuple[TileSet, PositionSpec]:
    """Scarecrows of levels 1 to 4 stand on both sides. A yokai begins in the first player's hand,
    and a king tile face down before the second."""
    abilities = filter(None, (tile.skill, tile.special))
    whoms = [e.whom for ability in abilities for e in every_effect(ability.effects) if e.whom]
    tribe: Tribe = next((whom.tribe for whom in whoms if whom.tribe), tile.tribe or "brave")
    stem = tile.id[:30]
    scarecrows = [
        Tile(
            f"{stem}.{n}",
            "yokai",
            f"かかし{n}",
            f"Scarecrow {n}",
            tribe,
            n,
            "walk",
            2,
            picture="scarecrow",
        )
        for n in range(1, 5)
    ]
    king = Tile(f"{stem}.king", "king", "王将", "King", picture="plain-king")
    # Each yokai that the tile names is played by a scarecrow of that name.
    names = dict.fromkeys(filter(None, (tile.promotes_from, *(whom.name for whom in whoms))))
    extras = [
        replace(scarecrows[0], id=f"{stem}.named{n}", name=name, name_en=None, picture=None)
        for n, name in enumerate(names)
    ]
    one, two, three, four = (each.id for each in scarecrows)
    named = [each.id for each in extras]

    def side(hand: list[str], kings: list[str]) -> SideSpec:
        return SideSpec([*hand, *named, one, king.id], [one, two, three] * 2, kings, [one])

    board = {
        "b2": StackSpec(0, three, [one]),
        "a3": StackSpec(1, two, [one]),
        "b3": StackSpec(1, one),
        "c4": StackSpec(1, four, [one, one]),
    }
    if tile.kind == "king":
        board["b4"] = StackSpec(0, two, [one])
        sides = (side([], [king.id] * 3), side([], [tile.id] * 3))
    else:
        if tile.promotes_from not in (None, tile.name):
            board["c2"] = StackSpec(0, named[0])
        sides = (
            side([tile.id, *[one] * (tile.level or 1)], [king.id] * 2),
            side([], [king.id] * 3),
        )
    return TileSet((tile, *scarecrows, king, *extras)), PositionSpec(1, sides, board)
