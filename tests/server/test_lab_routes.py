import pytest

from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support.servers import Player

READY = built_in_tiles().decks


def test_the_odds_are_of_the_deck_that_is_sent(url):
    host = Player.host(url, "kemono")
    deck = host.view()["options"]["deck"]
    odds = host.do("/odds", {"deck": deck, "players": 3})
    assert odds["raccoons"][0] == pytest.approx(13 / 42)
    assert (sum(odds["raccoons"]), sum(odds["seat"].values())) == pytest.approx((1, 1))
    refused = host.request("POST", "/odds", {"deck": deck, "players": 4})
    assert refused.status_code == 422
    assert "4 players need 11 role cards" in refused.json()["error"]


@pytest.mark.parametrize("of", ["a set", "a room"])
def test_a_legal_deck_is_tried_against_every_ready_deck(url, of):
    path = "sets/tsumi" if of == "a set" else f"rooms/{Player.host(url, 'tsumi').room}"

    def tried(deck):
        return Player.http.post(f"{url}/api/{path}/deck-trial", json={"deck": deck})

    found = tried(READY[0].tiles).json()
    assert [each["id"] for each in found["opponents"]] == [deck.id for deck in READY]
    assert found["overall"]["games"] == sum(each["score"]["games"] for each in found["opponents"])
    refused = tried(READY[0].tiles[1:])
    assert refused.status_code == 422
    assert "11 yokai tiles" in refused.json()["error"]
