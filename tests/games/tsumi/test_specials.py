"""Each special move. A drawing's last line is row 1, and `-` marks an enemy."""

from tests.support.tsumi import Position


def test_kotengu_throws_at_a_king_two_squares_away():
    throw = Position(". kotengu \n . \n .").play("special b3", "target b5", "roll 0", "flip king-a")
    assert (throw.board, throw.side(1).kings_left) == ({"b3": "kotengu:1"}, 2)


def test_daitengu_strikes_hard_from_afar():
    gale = Position("-run3 \n . \n daitengu").play("special a1", "target a3", "roll 0")
    assert gale.board == {"a1": "daitengu:2", "a3": "-run3:1"}


def test_shuten_doji_attacks_every_neighbour():
    riot = Position("-run3 shuten-doji -up4 \n .").play("special b2", "roll 0", "roll 0")
    assert riot.board == {"a2": "-run3:1", "b2": "shuten-doji:3", "c2": "-up4:2"}


def test_aka_oni_swings_truer_and_harder():
    club = Position("-up4 \n aka-oni").play("special a1")
    assert club.hitting_faces("target a2") == 4
    assert club.play("target a2", "roll 0").board["a2"] == "-up4:2"


def test_ushi_oni_gores_and_shoves():
    gore = Position("-walk5 \n ushi-oni").play("special a1", "target a2")
    assert gore.board == {"a1": "ushi-oni:2", "a3": "-walk5:4"}


def test_daidarabotchi_shakes_friend_and_foe():
    quake = Position("-up4 \n -run3 \n diag2 \n daidarabotchi").play("special a1")
    assert quake.board == {
        "a1": "daidarabotchi:3",
        "a2": "diag2:1",
        "a3": "-run3:2",
        "a4": "-up4:4",
    }


def test_kyubi_reaches_the_king_without_a_roll():
    stone = Position(". kyubi \n . \n .").play("special b3", "target b5", "flip king-a")
    assert (stone.board, stone.side(1).kings_left) == ({"b3": "kyubi:1"}, 2)


def test_hakutaku_forbids_an_attack_for_one_enemy_turn():
    ward = Position("-run3 \n hakutaku").play("special a1", "target a2", "end")
    assert ward.reach("attack") == []
    assert ward.play("end", "end").reach("attack") == ["a2 a1"]


def test_nekomata_attacks_twice():
    tails = Position("-run3 \n nekomata").play("special a1", *["target a2", "roll 0"] * 2)
    assert tails.board["a2"] == "-run3:1"


def test_yuki_onna_freezes_its_row():
    storm = Position("-up4 \n yuki-onna -diag2 -run3 \n .").play("special a2")
    assert storm.board == {"a2": "yuki-onna:2", "b2": "-diag2:1", "c2": "-run3:2", "a3": "-up4:4"}


def test_mamedanuki_lets_a_neighbour_act_again():
    drum = Position("run3 \n mamedanuki").play("move a2 b2", "move a1 a2")
    assert drum.reach("move", "b2") == []
    assert "b4" in drum.play("special a2", "target b2").reach("move", "b2")


def test_baku_restores_a_king_tile_in_plain_sight():
    dream = Position("baku", hand=["king-c"], kings=["king-a", "king-b"])
    side = dream.play("special a1", "restore king-c").state.view(1).sides[0]
    assert (side.kings_left, side.restored) == (3, ("king-c",))
    assert "special a1" not in Position("baku", hand=["king-d"]).legal


def test_yamanba_finishes_the_wounded():
    knife = Position("-walk5:2 yamanba -run3 \n .").play("special b2")
    assert knife.legal == ["target a2"]
    assert knife.play("target a2").side(1).fainted == ("walk5",)


def test_gashadokuro_crushes():
    crush = Position("-walk5 \n gashadokuro").play("special a1", "target a2", "roll 0")
    assert crush.board["a2"] == "-walk5:2"


def test_nue_gambles():
    def after(*steps):
        return Position("-run3 \n . \n nue").play("special a1", *steps).board

    assert after("roll +1", "target a3") == {"a1": "nue:3", "a3": "-run3:1"}
    assert after("roll 0") == {"a1": "nue:2", "a3": "-run3:3"}


def test_nurarihyon_sends_a_small_yokai_home_without_a_faint():
    door = Position("-run3 nurarihyon -up4 \n .").play("special b2")
    assert door.legal == ["target a2"]
    side = door.play("target a2").side(1)
    assert (side.hand, side.fainted) == (("run3", "walk1", "walk1"), ())


def test_kappa_throws_and_hurts():
    sumo = Position("-run3 \n kappa").play("special a1", "target a2")
    assert sumo.board == {"a1": "kappa:1", "a4": "-run3:2"}


def test_umibozu_sweeps_its_column():
    wave = Position("-run3 -run1 \n umibozu").play("special a1")
    assert set(wave.board) == {"a1", "a4", "b2"}


def test_orochi_bites_everything_within_two():
    heads = Position("-up4 \n -run3 \n . -diag2 \n orochi").play("special a1", "roll 0", "roll 0")
    assert heads.board == {"a1": "orochi:3", "b2": "-diag2:1", "a3": "-run3:2", "a4": "-up4:4"}
