"""The client's source keeps each game in its own folder. Biome checks the imports."""

from pathlib import Path

import pytest

from kemonoke import catalog

SOURCE = Path(__file__).parents[2] / "web" / "src"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_only_its_own_folder_and_the_catalog_name_a_game(game):
    naming = [
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*")
        if path.suffix in (".ts", ".tsx", ".css")
        and not path.name.endswith(".d.ts")
        and not path.is_relative_to(SOURCE / "games" / game)
        and game in path.read_text("utf-8").lower().replace("kemonoke", "")
    ]
    assert naming == ["games/catalog.ts"]
