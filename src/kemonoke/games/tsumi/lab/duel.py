"""Games between two decks, and the counts that each game adds to a report."""

from dataclasses import dataclass
from typing import Final, Literal

from kemonoke.bots.driver import Driver
from kemonoke.core.match import Setup
from kemonoke.games.tsumi.lab.field_games import game_between
from kemonoke.games.tsumi.rules.engine.codes import FAINTS_TO_LOSE
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.lab.trial import Deck, Player, Tally

Ending = Literal["king", "faints", "both", "limit"]

# A tile is early if it is among a side's first four draws, or its first king tile flipped.
EARLY_TILES: Final = {"draw": 4, "flip": 1}


@dataclass(frozen=True, slots=True)
class Duel:
    """Entrants 0 and 1 take it in turns to move first."""

    setup: Setup
    decks: tuple[Deck, Deck]
    players: tuple[Player, Player]
    seed: str

    def play(self, number: int) -> Tally:
        lineup = (number % 2, 1 - number % 2)
        game = game_between(self.setup, *(self.decks[entrant] for entrant in lineup))
        bots = [self.players[entrant].sit_at(game) for entrant in lineup]
        driver = Driver(game, bots, (self.seed, number))
        early: list[dict[str, list[str]]] = [{verb: [] for verb in EARLY_TILES} for _ in lineup]
        while (result := driver.state.result()) is None:
            before = driver.state.view(None)
            driver.step()
            verb, _, tile = game.action_text(driver.steps[-1][1]).partition(" ")
            if verb in EARLY_TILES:
                early[before.agenda[-1].side][verb].append(tile)

        last = driver.state.view(None)
        ending = ending_of(last)
        tally = Tally({"games": 1, ending: 1, "turns": last.turn, "turns squared": last.turn**2})
        tally["first won"] += 0 in result.winners
        for side, entrant in enumerate(lineup):
            won = side in result.winners
            tally[entrant, "won"] += won
            tally[entrant, "won by", ending] += won
            for verb, tiles in early[side].items():
                # The verb alone counts the games in which any tile came up.
                for name in {verb, *(f"{verb} {tile}" for tile in tiles[: EARLY_TILES[verb]])}:
                    tally[entrant, name] += bool(tiles)
                    tally[entrant, name, "won"] += bool(tiles) and won
        return +tally


def ending_of(last: TsumiView) -> Ending:
    if last.outcome == "drawn":
        beaten = (not side.kings_left or len(side.fainted) >= FAINTS_TO_LOSE for side in last.sides)
        return "both" if all(beaten) else "limit"
    return "faints" if last.sides[last.outcome == "first"].kings_left else "king"
