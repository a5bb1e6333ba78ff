"""The best deck from the tiles that one owns.

Telling two decks apart by one tile takes thousands of games. So every game is played with a newly
drafted deck and teaches something about all of its tiles; each generation drafts more of the
tiles that have won; and the decks that this arrives at are raced.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import exp
from random import Random
from typing import Final

from kemonoke.core.match import Setup
from kemonoke.games.tsumi.cards.tiles import DECK_SIZE, KING_TILES, MAX_COPIES, TileSet
from kemonoke.games.tsumi.lab.field_games import FieldGames, tile_set_of
from kemonoke.games.tsumi.lab.matchups import Decks
from kemonoke.lab.figures import rate
from kemonoke.lab.findings import Label, Row, Table
from kemonoke.lab.race import race
from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Deck, Player, Tally

GENERATIONS: Final = 10
DRAFT_SHARE: Final = 0.7
FINALISTS: Final = 4
# A tile that adds 10 points to the win rate becomes e times as likely to be drafted.
LEARNING_RATE: Final = 10
# Keeps a tile that was in very few games, or nearly all, from being judged by their luck.
PRIOR_GAMES: Final = 20

Copy = tuple[str, int]
"""A tile, and which copy: the third is seldom worth what the first is."""


@dataclass(frozen=True, slots=True)
class OwnedTiles:
    """The tiles that a player owns, capped at the copies that one deck may hold."""

    yokai: Mapping[str, int]
    kings: Mapping[str, int]

    @staticmethod
    def of(tile_set: TileSet, owned: Sequence[str]) -> "OwnedTiles":
        held = Counter(owned)
        tiles = [tile for tile in tile_set.tiles if held[tile.id]]
        return OwnedTiles(
            {tile.id: min(held[tile.id], MAX_COPIES) for tile in tiles if tile.kind == "yokai"},
            {tile.id: 1 for tile in tiles if tile.kind == "king"},
        )

    def problems(self) -> list[str]:
        needs = ((self.yokai, DECK_SIZE, "yokai tiles"), (self.kings, KING_TILES, "king tiles"))
        return [
            f"a deck needs {needed} {kind}, and only {sum(pile.values())} of these can be in one"
            for pile, needed, kind in needs
            if sum(pile.values()) < needed
        ]

    def copies(self) -> list[Copy]:
        piles = {**self.yokai, **self.kings}
        return [(tile, copy) for tile, count in piles.items() for copy in range(count)]

    def draft(self, pick: Callable[[list[Copy]], Copy]) -> Deck:
        deck: list[str] = []
        for pile, needed in ((self.yokai, DECK_SIZE), (self.kings, KING_TILES)):
            taken = Counter[str]()
            for _ in range(needed):
                tile, _ = pick([(tile, taken[tile]) for tile in pile if taken[tile] < pile[tile]])
                taken[tile] += 1
            deck += (tile for tile in pile for _ in range(taken[tile]))
        return tuple(deck)


@dataclass(frozen=True, slots=True)
class Generation:
    setup: Setup
    owned_tiles: OwnedTiles
    preferences: Mapping[Copy, float]
    opponents: tuple[Deck, ...]
    player: Player
    seed: str

    def play(self, number: int) -> Tally:
        rng = Random(f"{self.seed} {number} draft")
        deck = self.owned_tiles.draft(
            lambda copies: rng.choices(copies, [exp(self.preferences[copy]) for copy in copies])[0]
        )
        tally = FieldGames(self.setup, deck, self.opponents, self.player, self.seed).play(number)
        for tile, count in Counter(deck).items():
            for copy in range(count):
                tally[tile, copy, "games"], tally[tile, copy, "won"] = 1, tally["won"]
        return tally


def updated_preferences(preferences: Mapping[Copy, float], tally: Tally) -> dict[Copy, float]:
    """Moves each preference by how much more often decks with that copy won than the rest."""
    overall = tally["won"] / tally["games"]

    def effect(copy: Copy) -> float:
        games, wins = tally[*copy, "games"], tally[*copy, "won"]
        return (wins - overall * games) / (games * (1 - games / tally["games"]) + PRIOR_GAMES)

    # Rounded, so that no machine's last digit can change a later draft.
    return {
        copy: round(preferences[copy] + LEARNING_RATE * effect(copy), 6) for copy in preferences
    }


def search_decks(
    runner: Runner,
    setup: Setup,
    owned_tiles: OwnedTiles,
    field: Decks,
    player: Player,
    seed: int,
    games: int,
    budget: int,
) -> tuple[tuple[Table, ...], Deck]:
    opponents, size = tuple(field.values()), max(1, round(DRAFT_SHARE * budget / GENERATIONS))
    preferences, favourites = dict.fromkeys(owned_tiles.copies(), 0.0), list[Deck]()
    for number in range(1, GENERATIONS + 1):
        stage = f"Generation {number} of {GENERATIONS}"
        generation = Generation(
            setup, owned_tiles, preferences, opponents, player, f"{seed} {stage}"
        )
        preferences = updated_preferences(preferences, *runner.play(stage, [generation], size))
        favourites.append(owned_tiles.draft(partial(max, key=preferences.__getitem__)))

    def field_games(deck: Deck, stage: str) -> FieldGames:
        return FieldGames(setup, deck, opponents, player, f"{seed} {stage}")

    # A short search can miss what a designer saw, so ready decks that one could build race too.
    owned = Counter(tile for tile, _ in owned_tiles.copies())
    ready = [each.tiles for each in tile_set_of(setup).ready_decks()]
    finalists = list(dict.fromkeys(reversed(favourites)))[:FINALISTS]
    finalists += (deck for deck in ready if Counter(deck) <= owned)
    raced = race(
        runner, finalists, field_games, lambda t: t["won"] / t["games"], budget - GENERATIONS * size
    )
    winner = next(iter(raced))
    [fresh] = runner.play("Fresh seeds", [field_games(winner, "fresh")], games)
    return (_fresh(fresh, list(field)),), winner


def _fresh(tally: Tally, field: Sequence[Label]) -> Table:
    rows = (
        Row(None, Label("all", "the whole field"), rate(tally["won"], tally["games"])),
        *(
            Row(None, deck, rate(tally["won", n], tally["games", n]))
            for n, deck in enumerate(field)
        ),
    )
    note = "The winner's wins against each opponent, in games that had no part in choosing it."
    return Table("fresh", "Measured again on fresh seeds", note, "rate", rows)
