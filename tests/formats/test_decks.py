from dataclasses import replace

import pytest

from kemonoke import KemonokeError
from kemonoke.formats.deck_lists import read_deck
from kemonoke.games.tsumi.cards.set_format import built_in_tiles, read_tile_set
from tests.support.tsumi import PLAIN_TILES

TILES = built_in_tiles().tiles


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
        *("河童３枚", "河童3", "3河童", "3x河童", "3X kappa", "kappa 3x", "河童Ｘ３", "河童✕3"),
        *("河童（3）", "kappa (x3)", "河童：3", "河童、3", "・河童×3", "- 3 河童"),
        *('"河童",3,,\n,,,', "河童\t3", "河童×2、河童", "kappa, 2 kappa"),
        "kappa\n2 河童 # more",
    ],
)
def test_three_kappa(typed):
    assert read_deck(typed, TILES) == ["kappa"] * 3


@pytest.mark.parametrize("name", ["1反木綿", "河童2", "3 Way", "火、水", 'The "Ox"', "・"])
def test_a_name_that_looks_like_a_count_or_a_list_is_still_its_card(name):
    tiles = (*TILES, replace(TILES[0], id="own", name=name))
    assert read_deck(f"{name}\n{name}×2\n3 {name}", tiles) == ["own"] * 6


@pytest.mark.parametrize("typed", ["kappa3", "1. 河童", "河童、かっぱ", "河童×三", "河童×300"])
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(KemonokeError, match=r"line 1: .* is no card of the set"):
        read_deck(typed, TILES)


def test_an_id_that_ends_in_a_number_is_no_count_and_a_shared_name_is_refused():
    plain = read_tile_set(PLAIN_TILES.read_text("utf-8")).tiles
    assert read_deck("walk5\n2 run3", plain) == ["walk5", "run3", "run3"]
    with pytest.raises(KemonokeError, match='line 2: "跳二" could be jump2 or twin3; use its id'):
        read_deck("\n跳二", plain)
