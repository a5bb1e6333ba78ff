"""How Tsumi decks fare against each other, how their games go, and what each tile adds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final

from kemonoke.core.match import Setup
from kemonoke.games.tsumi.cards.tiles import Tile
from kemonoke.games.tsumi.lab.duel import Duel
from kemonoke.games.tsumi.lab.field_games import tile_set_of
from kemonoke.lab.figures import Figure, change, mean, rate
from kemonoke.lab.findings import Label, Row, Table, named
from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Deck, Player, Tally

Decks = Mapping[Label, Deck]

FAIR: Final = (0.4, 0.6)
ALL_GAMES: Final = Label("all", "all games")
GAME_SHARES: Final = {
    "first won": Label("first", "the first player wins"),
    "king": Label("king", "won by the king"),
    "faints": Label("faints", "won by faints"),
    "both": Label("both", "drawn: both beaten at once"),
    "limit": Label("limit", "drawn at the turn limit"),
}


@dataclass(frozen=True, slots=True)
class Results:
    """One deck's side of its duels."""

    duels: dict[Label, tuple[Tally, int]]
    """By opponent, with the entrant that this deck was."""

    def own(self, *what: str) -> int:
        return sum(tally[entrant, *what] for tally, entrant in self.duels.values())

    def shared(self) -> Tally:
        return sum((tally for tally, _ in self.duels.values()), Tally())


def study_decks(
    runner: Runner, setup: Setup, decks: Decks, field: Decks, player: Player, seed: int, games: int
) -> tuple[Table, ...]:
    """Each of `decks` meets each other deck of the field, and no pair meets twice."""
    duels: dict[tuple[Label, Label], Duel] = {}
    for one in decks:
        for other in field:
            if one != other and (other, one) not in duels:
                lists, seeded = (decks[one], field[other]), f"{seed} {one.id} {other.id}"
                duels[one, other] = Duel(setup, lists, (player, player), seeded)
    tallies = runner.play("Matchups", list(duels.values()), games)

    results = {deck: Results({}) for deck in decks}
    for pair, tally in zip(duels, tallies, strict=True):
        for entrant, deck in enumerate(pair):
            if deck in decks and pair[1 - entrant] in field:
                results[deck].duels[pair[1 - entrant]] = (tally, entrant)
    overall = sum(tallies, Tally())
    tiles = {tile.id: tile for tile in tile_set_of(setup).tiles}
    return (
        _field(results),
        _matchups(results, field),
        _game_shares(overall),
        _wins_by_king(results),
        _length(results, overall),
        _tiles(results, decks, tiles),
    )


def _field(results: Mapping[Label, Results]) -> Table:
    def row(deck: Label, found: Results) -> Row:
        wins = rate(found.own("won"), found.shared()["games"])
        if not wins or FAIR[0] <= wins.value <= FAIR[1]:
            return Row(None, deck, wins)
        is_open = wins.high >= FAIR[0] and wins.low <= FAIR[1]
        return Row(None, deck, wins, "outside 40 to 60%" + "?" * is_open)

    rows = tuple(row(*each) for each in results.items())
    note = "Each deck moves first in half of its games. A draw is no win."
    return Table("field", "Wins against the field", note, "rate", rows)


def _matchups(results: Mapping[Label, Results], field: Decks) -> Table:
    def rows() -> Iterator[Row]:
        for deck, found in results.items():
            for opponent in filter(found.duels.__contains__, field):
                tally, entrant = found.duels[opponent]
                yield Row(deck, opponent, rate(tally[entrant, "won"], tally["games"]))

    note = "Each deck's wins against each opponent."
    return Table("matchups", "Matchups", note, "rate", tuple(rows()), is_grid=True)


def _game_shares(overall: Tally) -> Table:
    rows = (
        Row(None, label, rate(overall[key], overall["games"])) for key, label in GAME_SHARES.items()
    )
    return Table("games", "How games go", "Shares of all games.", "rate", tuple(rows))


def _wins_by_king(results: Mapping[Label, Results]) -> Table:
    rows = tuple(
        Row(None, deck, rate(found.own("won by", "king"), found.own("won")))
        for deck, found in results.items()
    )
    note = "Of each deck's wins. The rest are by faints."
    return Table("by-king", "Wins by the king", note, "rate", rows)


def _length(results: Mapping[Label, Results], overall: Tally) -> Table:
    tallies = [(deck, found.shared()) for deck, found in results.items()]
    rows = tuple(
        Row(None, label, mean(tally["turns"], tally["turns squared"], tally["games"]))
        for label, tally in [*tallies, (ALL_GAMES, overall)]
    )
    return Table("length", "Game length", "Mean turns, counting both players'.", "turns", rows)


def _tiles(results: Mapping[Label, Results], decks: Decks, tiles: Mapping[str, Tile]) -> Table:
    rows = tuple(
        Row(deck, named(tile.id, tile.name, tile.name_en), _effect(found, tile))
        for deck, found in results.items()
        for tile in map(tiles.__getitem__, dict.fromkeys(decks[deck]))
    )
    note = (
        "In points: games in which the tile was among the first four drawn, or the first king "
        "tile flipped, against those in which others came up instead."
    )
    return Table("tiles", "Each tile's effect on its deck's win rate", note, "change", rows)


def _effect(found: Results, tile: Tile) -> Figure | None:
    """The shuffle decides which tiles come early, so the difference is the tile's own doing."""
    verb = "flip" if tile.kind == "king" else "draw"
    wins, games = found.own(f"{verb} {tile.id}", "won"), found.own(f"{verb} {tile.id}")
    return change(rate(wins, games), rate(found.own(verb, "won") - wins, found.own(verb) - games))
