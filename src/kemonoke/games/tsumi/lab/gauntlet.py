"""One deck against several others."""

from dataclasses import dataclass, replace

from kemonoke import catalog
from kemonoke.bots.driver import Driver
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Game
from kemonoke.core.match import Setup
from kemonoke.games.tsumi.cards.tiles import TileSet
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.lab.trial import Deck, Player, Tally


@dataclass(frozen=True, slots=True)
class Gauntlet:
    """It meets each opponent in turn, moving first and then second."""

    setup: Setup
    deck: Deck
    opponents: tuple[Deck, ...]
    player: Player
    seed: str

    def play(self, number: int) -> Tally:
        return self.tally(number, self.driver(number).play())

    def driver(self, number: int) -> Driver:
        opponent, side = self._pairing(number)
        decks = (self.deck, self.opponents[opponent])
        game = game_between(self.setup, decks[side], decks[1 - side])
        return Driver(game, [self.player.sit_at(game) for _ in decks], (self.seed, number))

    def tally(self, number: int, winners: tuple[int, ...]) -> Tally:
        opponent, side = self._pairing(number)
        won = int(side in winners)
        return Tally({"games": 1, "won": won, ("games", opponent): 1, ("won", opponent): won})

    def _pairing(self, number: int) -> tuple[int, int]:
        return divmod(number % (2 * len(self.opponents)), 2)


def game_between(setup: Setup, first: Deck, second: Deck) -> Game:
    return catalog.open_game(replace(setup, options={**setup.options, "decks": (first, second)}))


def tile_set_of(setup: Setup) -> TileSet:
    game = catalog.open_game(setup)
    if not isinstance(game, Tsumi):
        raise KemonokeError("only a Tsumi deck can play against other decks")
    return game.tables.tile_set
