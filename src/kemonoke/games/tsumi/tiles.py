"""Tiles, sets of them, and the deck rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from kemonoke.core.errors import did_you_mean, quoted
from kemonoke.core.ids import id_problem
from kemonoke.games.tsumi.abilities import Ability, Tribe
from kemonoke.games.tsumi.checks import ability_problems

Gait = Literal["walk", "diagonal", "jump"]

DECK_SIZE: Final = 12
MOST_COPIES: Final = 3
KING_TILES: Final = 3
MOST_TILES: Final = 2000


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    kind: Literal["yokai", "king"]
    name: str
    name_en: str | None = None
    tribe: Tribe | None = None
    level: int | None = None
    move: Gait | None = None
    steps: int | None = None
    promotes_from: str | None = None
    skill_name: str | None = None
    skill: Ability | None = None
    special_name: str | None = None
    special_cost: int | None = None
    special: Ability | None = None
    skill_name_en: str | None = None
    special_name_en: str | None = None


@dataclass(frozen=True, slots=True)
class ReadyDeck:
    id: str
    name: str
    name_en: str
    tiles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TileSet:
    tiles: tuple[Tile, ...]
    decks: tuple[ReadyDeck, ...] = ()
    stand_in: bool = False

    def problems(self) -> Iterator[tuple[int, str, str]]:
        """(index of the tile, column, problem) for all that would make the set unplayable."""
        if len(self.tiles) > MOST_TILES:
            yield MOST_TILES, "id", f"a set holds at most {MOST_TILES} tiles"
            return
        names = {tile.name for tile in self.tiles if tile.kind == "yokai"}
        earlier: set[str] = set()
        for index, tile in enumerate(self.tiles):
            if problem := id_problem(tile.id, earlier):
                yield index, "id", problem
            earlier.add(tile.id)
            for column, problem in _tile_problems(tile, names):
                yield index, column, problem

    def deck_problems(self, deck: Sequence[str]) -> Iterator[str]:
        yield from self.box_problems(deck)
        kinds = {tile.id: tile.kind for tile in self.tiles}
        if kinds.keys() >= set(deck):  # With an unknown tile, the totals would mislead.
            for kind, needed in (("yokai", DECK_SIZE), ("king", KING_TILES)):
                if (held := sum(kinds[tile] == kind for tile in deck)) != needed:
                    yield f"{held} {kind} tiles; a deck holds exactly {needed}"

    def box_problems(self, tiles: Sequence[str]) -> Iterator[str]:
        """Why these tiles cannot all be in one deck."""
        kinds = {tile.id: tile.kind for tile in self.tiles}
        for tile, count in Counter(tiles).items():
            if tile not in kinds:
                yield f"{quoted(tile)} is no tile of the set{did_you_mean(tile, kinds)}"
            elif kinds[tile] == "king" and count > 1:
                yield f"{count} copies of the king tile {tile}; the three kings must differ"
            elif count > MOST_COPIES:
                yield f"{count} copies of {tile}; a deck holds at most {MOST_COPIES}"


def _tile_problems(tile: Tile, names: Collection[str]) -> Iterator[tuple[str, str]]:
    if tile.kind == "king":
        for column in ("tribe", "level", "move", "steps", "promotes_from", "special"):
            if getattr(tile, column) is not None:
                yield column, "a king tile has none; leave it empty"
    else:
        yield from _yokai_problems(tile, names)
    if tile.special is None and tile.special_cost is not None:
        yield "special", "there is a cost but no special move"
    fitting = {
        "skill": tile.skill is None
        or (tile.skill.when != "special" and (tile.skill.when == "flip") == (tile.kind == "king")),
        "special": tile.special is None or tile.special.when == "special",
    }
    for column, ability in (("skill", tile.skill), ("special", tile.special)):
        if not fitting[column]:
            yield column, "this kind of tile cannot have an ability at that time"
        elif ability is not None:
            yield from ((column, problem) for problem in ability_problems(ability, names))


def _yokai_problems(tile: Tile, names: Collection[str]) -> Iterator[tuple[str, str]]:
    for column in ("tribe", "level", "move", "steps"):
        if getattr(tile, column) is None:
            yield column, "a yokai needs this"
    for column, lowest, highest in (("level", 1, 9), ("steps", 1, 4), ("special_cost", 0, 8)):
        value = getattr(tile, column)
        if value is not None and not lowest <= value <= highest:
            yield column, f"{value} is out of range; use {lowest} to {highest}"
    if tile.move == "jump" and tile.steps == 1:
        yield "steps", "a jumper has at least 2 steps"
    if tile.special is not None and tile.special_cost is None:
        yield "special_cost", "a special move needs its cost; write 0 if it is free"
    if (base := tile.promotes_from) is not None and base not in names:
        yield "promotes_from", f"no yokai is named {quoted(base)}{did_you_mean(base, names)}"
