"""One set for a match in which each player brings a deck from a set of their own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from kemonoke.games.tsumi.cards.tiles import Tile, TileSet


def mix(sets: Sequence[TileSet]) -> tuple[TileSet, list[dict[str, str]]]:
    """Returns the mixed set and, for each given set, its tiles' new ids.

    The sets go in whole, since a mix of only the decks' tiles would reveal the decks. Names are
    kept, so an ability that names a yokai finds it in either set.
    """
    tiles: dict[str, Tile] = {}
    new_ids: list[dict[str, str]] = []
    for tile_set in sets:
        new_ids.append({})
        for tile in tile_set.tiles:
            kept = tile
            if tiles.get(tile.id, tile) != tile:
                ids = (f"{tile.id[:35]}.{number}" for number in count(2))
                free = next(each for each in ids if each not in tiles)
                kept = replace(tile, id=free, picture=tile.picture or tile.id)
            tiles[kept.id], new_ids[-1][tile.id] = kept, kept.id
    return TileSet(tuple(tiles.values())), new_ids
