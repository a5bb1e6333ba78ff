"""Each yokai's skill. A drawing's last line is row 1, and `-` marks an enemy."""

from tests.support.tsumi import Position


def test_kamaitachi_rerolls_a_miss_once():
    fight = Position("-walk1 \n kamaitachi").play("attack a1 a2", "roll slack")
    assert "roll 0" in fight.legal
    assert "end" in fight.play("roll slack").legal


def test_daitengu_blows_neighbours_away_on_promotion():
    gust = Position("-run3 \n kotengu", hand=["daitengu"]).play("promote daitengu a1")
    assert gust.board == {"a1": "daitengu:3", "a4": "-run3:3"}


def test_raiju_acts_again_after_a_knockout():
    fight = Position("-run1 \n raiju -run3 \n .").play("attack a2 a3", "roll 0")
    assert fight.reach("attack") == ["a2 b2"]


def test_wanyudo_may_push_what_it_hits():
    def after(answer):
        return Position("-run3 \n wanyudo").play("attack a1 a2", "roll 0", answer).board

    assert after("accept")["a3"] == after("decline")["a2"] == "-run3:2"


def test_shuten_doji_strengthens_other_allies_nearby():
    army = Position("""
        -up4   .  -run3
        run3   .  .
        .      .  .
        -walk5 run1 -walk1
        shuten-doji K .
    """)
    assert army.hitting_faces("attack b2 c2") == 5
    assert army.hitting_faces("attack a4 a5") == 3
    assert army.hitting_faces("attack a1 a2") == 4


def test_ao_oni_guards_aka_oni():
    assert Position("-aka-oni . -ao-oni \n run3").hitting_faces("attack a1 a2") == 3
    assert Position("-run3 . -ao-oni \n run3").hitting_faces("attack a1 a2") == 4


def test_nurikabe_is_hard_to_hit_and_holds_small_neighbours():
    wall = Position("-nurikabe diag2 \n run3")
    assert wall.hitting_faces("attack a1 a2") == 3
    assert wall.reach("move", "b2") == []
    assert Position("-nurikabe run3 \n .").reach("move", "b2") != []


def test_konaki_jiji_pins_its_attacker_through_its_next_turn():
    fight = Position("-konaki-jiji run3 \n .").play("attack b2 a2", "roll slack")
    assert fight.reach("move") == fight.play("end", "end").reach("move") == []
    assert fight.play("end", "end").reach("move") != []


def test_ushi_oni_hits_harder_after_being_damaged():
    fight = Position("-ushi-oni \n up4").play("attack a1 a2", "roll 0", "end")
    assert fight.hitting_faces("attack a2 a1") == 5
    assert fight.play("end", "end").hitting_faces("attack a2 a1") == 4


def test_daidarabotchi_may_shrug_off_damage():
    def after(face):
        return Position("-daidarabotchi \n walk5").play("attack a1 a2", face, "roll 0").board["a2"]

    assert (after("roll +2"), after("roll +1")) == ("-daidarabotchi:5", "-daidarabotchi:4")


def test_kitsunebi_burns_whoever_makes_it_faint():
    assert Position("-kitsunebi \n run3").play("attack a1 a2", "roll 0").board == {"a1": "run3:2"}


def test_yoko_changes_places_with_an_ally():
    trick = Position("run3 \n . \n yoko").play("skill a1", "target a3")
    assert trick.board == {"a1": "run3:3", "a3": "yoko:2"}


def test_kyubi_scorches_on_promotion():
    fire = Position("-run3 \n . \n yoko", hand=["kyubi"]).play("promote kyubi a1", "target a3")
    assert fire.board["a3"] == "-run3:2"


def test_satori_has_a_hit_on_it_rerolled_once():
    fight = Position("-satori \n run3").play("attack a1 a2", "roll critical")
    assert fight.play("roll 0").board["a2"] == "-satori:1"


def test_ungaikyo_sends_an_ally_anywhere():
    mirror = Position("run3", hand=["ungaikyo", "walk1", "walk1"])
    mirror.play("deploy ungaikyo c1", "accept", "target a1", "place a5")
    assert mirror.board == {"c1": "ungaikyo:3", "a5": "run3:3"}


def test_hakutaku_draws_a_third_tile():
    wise = Position("hakutaku", deck=["run1"] * 4, turn=2).play("end", *["draw run1"] * 3)
    assert (wise.side(0).deck_size, wise.actor) == (1, 0)


def test_sunekosuri_slows_neighbours():
    assert Position("run3 -sunekosuri \n .").reach("move", "a2") == ["a1", "a3"]


def test_bakeneko_may_slip_away_after_a_miss():
    cat = Position("bakeneko -run3 \n .").play("attack a2 b2", "roll slack", "accept")
    assert cat.legal == ["place a1", "place a3"]
    assert cat.play("place a3").board["a3"] == "bakeneko:2"


def test_nekomata_heals_on_promotion():
    cat = Position("bakeneko:1", hand=["nekomata", "walk1"]).play("promote nekomata a1")
    assert cat.board == {"a1": "nekomata:3"}


def test_yukinko_draws_on_deploy():
    snow = Position(".", hand=["yukinko"], deck=["run3"]).play("deploy yukinko a1", "draw run3")
    assert snow.side(0).hand == ("run3",)


def test_yuki_onna_freezes_what_it_hits():
    fight = Position("-run3 \n yuki-onna").play("attack a1 a2", "roll 0", "end")
    assert (fight.reach("move"), fight.reach("attack")) == ([], ["a2 a1"])


def test_karakasa_attacks_above_its_level():
    assert Position("-run3 \n karakasa").hitting_faces("attack a1 a2") == 4


def test_zashiki_warashi_may_heal_a_neighbour_at_turn_end():
    home = Position("run3:1 \n zashiki-warashi", hand=["walk1"]).play("end", "accept", "target a2")
    assert (home.board["a2"], home.actor) == ("run3:2", 1)


def test_kodama_guards_its_tribe():
    assert Position("-run3 . -kodama \n diag3").hitting_faces("attack a1 a2") == 3
    assert Position("-diag3 . -kodama \n diag3").hitting_faces("attack a1 a2") == 4


def test_bunbuku_heals_one_who_is_damaged():
    tea = Position("run3:1 \n bunbuku", hand=["walk1"]).play("skill a1")
    assert tea.legal == ["target a2"]
    assert tea.play("target a2").board["a2"] == "run3:2"


def test_amabie_revives_on_deploy():
    charm = Position(".", hand=["amabie", "walk1", "walk1"], fainted=["run3", "up4"])
    side = charm.play("deploy amabie a1", "revive up4").side(0)
    assert (side.hand, side.fainted) == (("up4",), ("run3",))


def test_chochin_obake_lowers_a_guard_for_the_turn():
    boo = Position("-run3 \n run3", hand=["chochin-obake"])
    assert boo.play("deploy chochin-obake c1", "target a2").hitting_faces("attack a1 a2") == 5
    assert boo.play("end", "end").hitting_faces("attack a1 a2") == 4


def test_rokurokubi_attacks_from_two_squares_away():
    neck = Position("-run3 \n -run1 \n walk1 -up4 \n rokurokubi")
    assert neck.reach("attack", "a1") == ["a3", "b2"]


def test_nopperabo_unnerves_its_attacker():
    assert Position("-nopperabo \n diag2").hitting_faces("attack a1 a2") == 3


def test_yamanba_heals_on_a_knockout():
    meal = Position("-run1 \n yamanba:1", hand=["walk1"] * 3).play("attack a1 a2", "roll 0")
    assert meal.board == {"a1": "yamanba:3"}


def test_gashadokuro_falls_on_its_neighbours():
    fall = Position("-gashadokuro:1 run3 up4 \n walk5").play("attack a1 a2", "roll 0")
    assert fall.board == {"a1": "walk5:4", "b2": "run3:2", "c2": "up4:4"}


def test_betobeto_san_may_creep_before_its_turn_and_still_move():
    steps = Position("betobeto-san", turn=2).play("end", "accept", "place a2")
    assert "move a2 a4" in steps.legal


def test_makuragaeshi_changes_places_with_an_enemy():
    flip = Position("-walk5 \n makuragaeshi").play("skill a1", "target a2")
    assert flip.board == {"a1": "-walk5:5", "a2": "makuragaeshi:2"}


def test_binbogami_weakens_neighbours():
    assert Position("-binbogami \n diag2").hitting_faces("attack a1 a2") == 3


def test_jorogumo_pulls_along_its_column():
    web = Position("-run3 \n . \n . \n . -run1 \n jorogumo").play("skill a1")
    assert web.legal == ["target a5"]
    assert web.play("target a5").board["a3"] == "-run3:3"


def test_nurarihyon_may_let_itself_in():
    guest = Position(".", hand=["nurarihyon", *["walk1"] * 3]).play(
        "deploy nurarihyon a1", "accept"
    )
    assert guest.reach("place") == ["a2", "a3", "b2", "c1"]


def test_ittan_momen_speeds_every_ally_for_the_turn():
    wind = Position("walk5", hand=["ittan-momen", "walk1"]).play("deploy ittan-momen c1")
    assert wind.reach("move", "a1") == ["a2", "a3", "b2"]


def test_suiko_heals_and_hits_harder_on_promotion():
    river = Position("-up4 \n kappa", hand=["suiko", "walk1"]).play("promote suiko a1")
    assert (river.board["a1"], river.hitting_faces("attack a1 a2")) == ("suiko:4", 5)


def test_orochi_may_grow_back_at_turn_end():
    def after(face):
        return Position("orochi:3", hand=["walk1"]).play("end", face).board["a1"]

    assert (after("roll critical"), after("roll 0")) == ("orochi:4", "orochi:3")
