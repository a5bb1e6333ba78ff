import pytest

import kemonoke
from kemonoke import KemonokeError
from tests.support.tsumi import Position


def odds(position):
    hints = position.state.hints(position.actor)
    return {each.step: (each.attack, each.defence, each.chance) for each in hints.odds}


@pytest.mark.parametrize(
    ("attacker", "target", "attack", "defence", "chance"),
    [
        ("walk1", "walk1", 1, 1, 4 / 6),
        ("aka-oni", "walk1", 3, 1, 5 / 6),
        ("walk1", "orochi", 1, 5, 1 / 6),
        ("aka-oni", "nurikabe", 3, 4, 3 / 6),  # always +1 defence
        ("karakasa", "aka-oni", 3, 3, 4 / 6),  # +1 attack once it attacks
        ("kappa", "nopperabo", 1, 2, 3 / 6),  # -1 attack once it is attacked
        ("kamaitachi", "walk1", 1, 1, 32 / 36),  # rerolls a miss
        ("kappa", "satori", 2, 2, 16 / 36),  # has a hit rerolled
        ("aka-oni", "daidarabotchi", 3, 5, 2 / 6),  # rolls first, for its armour
    ],
)
def test_the_odds_count_every_ability_and_the_roll_tells_the_same_sum(
    attacker, target, attack, defence, chance
):
    position = Position(f"-{target}\n{attacker}")
    assert odds(position)["attack a1 a2"] == (attack, defence, pytest.approx(chance, abs=1e-4))
    position.play("attack a1 a2")
    while position.legal[0].startswith("roll"):
        position.play("roll slack")
    assert (position.events[-1].attack, position.events[-1].defence) == (attack, defence)


def test_a_special_has_odds_for_each_target_and_of_its_own_only_if_they_agree():
    assert odds(Position("-aka-oni\naka-oni"))["special a1"] == (4, 3, pytest.approx(5 / 6, 1e-3))
    position = Position("-orochi\naka-oni -walk1\n.")
    assert "special a2" not in odds(position)
    assert set(odds(position.play("special a2"))) == {"target a3", "target b2"}


def test_no_odds_are_read_past_a_face_down_tile():
    position = Position("-walk1\nown", skill="On attacking: draw 1 tile.", deck=["kappa"])
    assert odds(position) == {}


def test_all_that_cannot_be_done_has_its_reason():
    position = Position(
        "-nurikabe\nkappa:1 . aka-oni\n.", hand=["kappa", "orochi", "king-a", "walk1"]
    )

    def barred():
        return {each.opening: each.why for each in position.state.hints(0).barred}

    assert barred() == {
        "deploy kappa": "same-name",
        "deploy orochi": "few-tiles",
        "deploy king-a": "king",
        "move a2": "no-move",
        "special a2": "cannot-pay",
        "attack c2": "no-target",
        "special c2": "no-effect",
    }
    assert position.state.hints(0).closes_deployment
    position.play("move c2 c3", "attack a2 a3", "roll slack")
    after = {"deploy walk1": "acted", "move c3": "done", "attack a2": "attacked"}
    assert barred().items() >= after.items()
    assert not position.state.hints(0).closes_deployment


def test_acting_gives_nothing_up_under_late_deploy():
    position = Position("kappa", hand=["walk1"], options={"late_deploy": True})
    assert not position.state.hints(0).closes_deployment


def test_it_suggests_burying_what_could_not_be_played_and_knows_when_there_is_no_choice():
    hand = ["aka-oni", "aka-oni", "king-a", "walk1", "orochi"]
    hints = Position(".", hand=hand).play("deploy aka-oni a1").state.hints(0)
    assert (hints.suggested, hints.only_way) == (("tuck king-a", "tuck aka-oni"), False)
    hints = Position(".", hand=hand[1:4]).play("deploy aka-oni a1").state.hints(0)
    assert (len(hints.suggested), hints.only_way) == (2, True)


def test_it_suggests_shedding_the_tile_that_promotes():
    position = Position(". . -walk1\nkappa", hand=["aka-oni", "orochi", "suiko"])
    position.play("deploy aka-oni c1", "tuck orochi", "tuck suiko", "special c1")
    assert position.state.hints(0).suggested == ("shed suiko",)


def test_a_handicap_leaves_the_last_kings_out():
    sides = kemonoke.load("tsumi", handicaps=[2, 0]).new_state().open_view().sides
    assert (sides[0].kings, sides[1].kings_left) == (("tsujikaze",), 3)


@pytest.mark.parametrize("handicaps", [1, [3, 0], [1], [True, 0], ["1", 0], [-1, 0]])
def test_a_handicap_that_leaves_no_king_or_is_no_pair_is_refused(handicaps):
    with pytest.raises(KemonokeError, match=r"handicaps: .* is not two numbers from 0 to 2"):
        kemonoke.load("tsumi", handicaps=handicaps)
