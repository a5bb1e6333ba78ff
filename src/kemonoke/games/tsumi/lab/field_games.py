"""One deck against several others."""

from dataclasses import dataclass, replace

from kemonoke.bots.driver import Driver
from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.core.match import Setup
from kemonoke.games.tsumi.cards.tiles import TileSet
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.lab.trial import Deck, Player, Tally


@dataclass(frozen=True, slots=True)
class FieldGames:
    """Games in which the deck meets each opponent in turn, moving first and then second."""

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


def game_between(setup: Setup, first: Deck, second: Deck) -> HostedGame:
    return TSUMI.open(replace(setup, options={**setup.options, "decks": (first, second)}))


def tile_set_of(setup: Setup) -> TileSet:
    if setup.game != TSUMI.name:
        raise KemonokeError("only a Tsumi deck can play against other decks")
    TSUMI.open(setup)  # Refuses a bad option now, before any game is played.
    tile_set: TileSet = TSUMI.playable_set(setup.cards)
    return tile_set
