"""The list of games. A new game needs one entry here."""

from typing import Any

from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.core.match import Setup
from kemonoke.core.messages import one_of, quoted
from kemonoke.formats.set_format import SetFormat
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.definition import TSUMI

GAMES: dict[str, GameDefinition] = {game.name: game for game in (KEMONO, TSUMI)}


def definition(game: object) -> GameDefinition:
    if not isinstance(game, str) or game not in GAMES:
        raise KemonokeError(f"{quoted(game)} is no game; use {one_of(GAMES)}")
    return GAMES[game]


def definition_for(cards: object) -> GameDefinition:
    """The game that this set belongs to."""
    return {game.sets.set_type: game for game in GAMES.values()}[type(cards)]


def set_formats() -> list[SetFormat[Any]]:
    return [game.sets for game in GAMES.values()]


def open_game(setup: Setup) -> HostedGame:
    return definition(setup.game).open(setup)
