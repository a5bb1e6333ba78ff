"""Each king tile, flipped by a run3 on b4."""

from tests.support.tsumi import Position


def flipped(king, row_5=". K .", row_4=". run3 .", **piles):
    position = Position(
        f"{row_5} \n {row_4} \n . \n . \n .", enemy={"kings": [king, "king-a"], **piles}
    )
    return position.play("attack b4 b5", "roll 0", f"flip {king}")


def test_tengu_tsubute_strikes_back_and_goes_to_the_hand():
    after = flipped("tengu-tsubute")
    assert (after.board, after.side(1).hand) == ({"b4": "run3:1"}, ("tengu-tsubute",))


def test_kamikakushi_returns_the_attacker():
    after = flipped("kamikakushi")
    assert (after.board, after.side(0).hand) == ({}, ("run3", "walk1", "walk1"))


def test_tsujikaze_blows_the_attacker_home_and_its_owner_picks_the_square():
    after = flipped("tsujikaze")
    assert (after.actor, after.legal) == (1, ["place a1", "place c1"])
    assert after.play("place c1").board == {"c1": "run3:3"}


def test_kanashibari_stops_further_attacks_this_turn():
    after = flipped("kanashibari", row_5="run1 K .")
    assert after.reach("attack") == []
    assert after.play("end", "end").reach("attack") == ["a5 b5", "b4 b5"]


def test_hyakki_yagyo_draws_and_speeds_the_next_turn():
    after = flipped("hyakki-yagyo", row_5="-walk5 K .", deck=["run1"] * 2)
    after.play("draw run1", "draw run1", "end")
    assert after.reach("move", "a5") == ["a3", "a4"]


def test_hangonko_revives():
    assert flipped("hangonko", fainted=["up4"]).play("revive up4").side(1).fainted == ()


def test_kekkai_may_restore_an_earlier_king_tile_but_not_itself():
    after = flipped("kekkai", hand=["king-b"]).play("roll 0")
    assert after.legal == ["restore king-b"]
    assert after.play("restore king-b").side(1).kings == ("king-a", "king-b")
    missed = flipped("kekkai", hand=["king-b"]).play("roll -1")
    assert (missed.side(1).kings_left, missed.actor) == (1, 0)


def test_onibi_may_burn_everyone_near():
    assert flipped("onibi", row_4="diag2 run3 .").play("roll +1").board == {
        "a4": "diag2:1",
        "b4": "run3:2",
    }
    assert flipped("onibi").play("roll 0").board == {"b4": "run3:3"}


def test_migawari_may_swap_the_attacker_away():
    after = flipped("migawari", row_4="-walk5 run3 .").play("accept", "target a4")
    assert after.board == {"a4": "run3:3", "b4": "-walk5:5"}


def test_uchide_no_kozuchi_heals_and_strengthens():
    after = flipped("uchide-no-kozuchi", row_4="-run3:1 run3 .", hand=["walk1"] * 2)
    assert after.play("target a4", "end").board["a4"] == "-run3:3"
    assert after.hitting_faces("attack a4 b4") == 5
