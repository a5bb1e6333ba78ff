"""Tsumi positions written as ASCII boards."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from kemonoke import CHANCE
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.games.tsumi.cards.set_format import built_in_tiles, read_tile_set
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, SideSpec, StackSpec
from tests.support.playing import legal_texts, narrated

PLAIN_TILES = Path(__file__).parents[1] / "cases" / "plain-tiles.csv"
KINGS = ("king-a", "king-b", "king-c")
# All of level 1, so that whatever is drawn can be deployed.
LIGHT_DECK = [
    *("tsuchinoko", "hitotsume-kozo", "kamaitachi", "kitsunebi") * 3,
    "onibi",
    "kekkai",
    "migawari",
]


@cache
def _compiled_set(skill, special=None):
    """Our tiles and the plain ones, and a level 3 walker `own` if an ability is given for it."""
    tiles = built_in_tiles().tiles + read_tile_set(PLAIN_TILES.read_text("utf-8")).tiles
    if skill or special:
        own = Tile("own", "yokai", "自", tribe="brave", level=3, move="walk", steps=1)
        if skill:
            own = replace(own, skill=parse_ability(skill))
        if special:
            own = replace(own, special=parse_ability(special, "special"), special_cost=1)
        tiles += (own,)
    assert not list(TileSet(tiles).problems())
    return CompiledSet(TileSet(tiles))


class Position:
    """Side 0 is at the bottom and to move; an enemy is marked with `-`.

    A stack is at full HP unless one follows its id, as in `run3:1`. Buried tiles are all walk1.
    Rows left out at the top are empty, and so is the rest of a short row.
    """

    def __init__(self, drawing, enemy=None, skill=None, options=None, turn=1, special=None, **mine):
        self.game = Tsumi(compiled_set := _compiled_set(skill, special), options or {})
        board = {}
        for row, line in enumerate(reversed(drawing.strip().splitlines()), 1):
            for column, cell in zip("abc", line.split(), strict=False):
                if cell not in (".", "K"):
                    top, _, hp = cell.removeprefix("-").partition(":")
                    height = int(hp or compiled_set.tiles[compiled_set.numbers[top]].level)
                    side = int(cell.startswith("-"))
                    board[f"{column}{row}"] = StackSpec(side, top, ["walk1"] * (height - 1))
        sides = tuple(SideSpec(**{"kings": KINGS} | piles) for piles in (mine, enemy or {}))
        self.state = self.game.state_at(PositionSpec(turn, sides, board))
        self.events = []

    def play(self, *steps):
        """Shedding or tucking is done for the player whenever only walk1 could be picked."""
        for step in steps:
            self.events += narrated(self.state, self.actor, self.game.parse_action(step))
            if self.legal in (["shed walk1"], ["tuck walk1"]):
                self.play(*self.legal)
        return self

    @property
    def actor(self):
        return next(iter(self.state.actors()), CHANCE)

    @property
    def legal(self):
        return legal_texts(self.game, self.state, self.actor)

    @property
    def board(self):
        """By square, as in the drawing, always with the HP."""
        return {
            stack.square: f"{'-' * stack.side}{stack.top}:{len(stack.under) + 1}"
            for stack in self.state.view(None).board
        }

    def side(self, side):
        return self.state.view(side).sides[side]

    def reach(self, verb, *words):
        """The last words of the legal steps that begin so."""
        start = " ".join([verb, *words]) + " "
        return [step.removeprefix(start) for step in self.legal if step.startswith(start)]

    def hitting_faces(self, *steps):
        """On how many faces of the die the attack that these steps lead to would hit."""
        state, hits = self.state.clone(), 0
        for step in steps:
            state.apply(state.actors()[0], self.game.parse_action(step))
        for face, _ in state.chance_outcomes():
            hits += narrated(state.clone(), CHANCE, face)[0].kind == "hit"
        return hits
