import pytest

from kemonoke import KemonokeError, catalog
from kemonoke.files.decks import read_deck
from kemonoke.files.tile_sets import read_tile_set
from tests.support.tsumi import PLAIN_TILES

TILES = catalog.built_in_tiles().tiles


@pytest.mark.parametrize(
    "typed",
    [
        "3 kappa",
        "3 河童",
        "河童×3",
        "河童x3",
        "Kappa x 3",
        "３　河童",
        "3x kappa",
        "河童 3枚",
        "kappa\n2 河童 # more",
    ],
)
def test_three_kappa(typed):
    assert read_deck(typed, TILES) == ["kappa"] * 3


def test_an_id_that_ends_in_a_number_is_no_count_and_a_shared_name_is_refused():
    plain = read_tile_set(PLAIN_TILES.read_text("utf-8")).tiles
    assert read_deck("walk5\n2 run3", plain) == ["walk5", "run3", "run3"]
    with pytest.raises(KemonokeError, match='line 2: "跳二" could be jump2 or twin3; use its id'):
        read_deck("\n跳二", plain)
