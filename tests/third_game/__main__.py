"""The `kemonoke` command with the third game in its catalog: `python -m tests.third_game`."""

from importlib import import_module

from kemonoke import catalog
from tests.third_game.definition import STICKS

if __name__ == "__main__":
    catalog.GAMES[STICKS.name] = STICKS
    import_module("kemonoke.cli.main").main()  # Only now, since it reads the catalog on import.
