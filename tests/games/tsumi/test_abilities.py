"""The rulings on abilities: their order, who "them" and "the attacker" are, and when they work."""

from itertools import permutations

import pytest

from kemonoke.games.tsumi.rules.engine.board import distance
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, SideSpec, StackSpec
from kemonoke.games.tsumi.rules.vocabulary import SQUARES
from tests.support.playing import legal_texts
from tests.support.tsumi import KINGS, Position

EVERY_FACE = "critical +2 +1 0 -1 slack"
PLAYABLE = [square for square in SQUARES if square not in ("b1", "b5")]


def squares_of(fight, kind):
    return [event.square for event in fight.events if event.kind == kind]


def legal_with(board, kings=KINGS):
    game = Position(".").game
    sides = (SideSpec(kings=kings), SideSpec(kings=KINGS))
    return legal_texts(game, game.state_at(PositionSpec(1, sides, board)), 0)


def test_targets_are_taken_as_the_owner_sees_the_board():
    skill = "Once a turn: deal 1 damage to all enemies."
    first = Position("-run3 . -up4 \n . own . \n -walk5 . -diag2 \n .", skill=skill)
    assert squares_of(first.play("skill b3"), "damage") == ["a2", "c2", "a4", "c4"]
    second = Position("run3 . up4 \n . -own . \n walk5 . diag2 \n .", skill=skill, turn=2)
    assert squares_of(second.play("skill b3"), "damage") == ["c4", "a4", "c2", "a2"]


def test_a_king_is_the_last_target():
    rampage = Position(
        ". K -run3 \n . own \n . \n . \n .", special="Attack all enemies with range 2."
    )
    rampage.play("special b4", "roll slack", "roll slack")
    assert [event.to for event in rampage.events if event.kind == "attack"] == ["c5", "b5"]


def test_a_king_tiles_effect_is_the_last_of_its_sides_triggers():
    fight = Position(
        "-ushi-oni \n . \n own",
        enemy={"kings": ["hyakki-yagyo", "king-a"]},
        skill="Once a turn: deal 1 damage to all enemies or king.",
    ).play("skill a1", "flip hyakki-yagyo")
    assert squares_of(fight, "skill") == ["a1", "a3", "b5"]


def test_a_push_takes_the_farthest_first():
    wave = Position("-run3 \n -diag2 \n umibozu").play("special a1")
    assert wave.board == {"a1": "umibozu:3", "a4": "-diag2:2", "a5": "-run3:3"}


def test_a_pull_takes_the_nearest_first():
    skill = "Once a turn: pull all enemies by 2."
    pull = Position("own \n . \n -diag2 \n -run3 \n .", skill=skill).play("skill a5")
    assert pull.board == {"a5": "own:3", "a4": "-diag2:2", "a3": "-run3:3"}


def test_kappa_can_throw_any_neighbour_wherever_the_two_stand():
    placements = [
        (here, there)
        for here, there in permutations(PLAYABLE, 2)
        if distance(SQUARES.index(here), SQUARES.index(there)) == 1
    ]
    assert len(placements) == 32
    for here, there in placements:
        board = {here: StackSpec(0, "kappa", ["walk1"]), there: StackSpec(1, "walk1")}
        assert f"special {here}" in legal_with(board)


@pytest.mark.parametrize(
    "first_effect",
    [
        "push one enemy by 1",
        "pull one enemy by 1",
        "heal one enemy by 1",
        "let one enemy act again",
        "place one enemy on a square within 1",
        "push one enemy by 1, then heal them by 1, then draw 1",
    ],
)
def test_them_is_whom_an_effect_was_aimed_at_even_if_it_did_nothing(first_effect):
    skill = f"Once a turn: {first_effect}, then deal 1 damage to them."
    fight = Position("diag2 \n -run3 \n own", skill=skill).play("skill a1", "target a2")
    assert fight.board["a2"] == "-run3:2"


def test_them_is_all_who_were_aimed_at():
    skill = "Once a turn: push all enemies by 1, then deal 1 damage to them."
    fight = Position("-run3 own \n . -up4 \n .", skill=skill).play("skill b3")
    assert (fight.board["a3"], fight.board["b2"]) == ("-run3:2", "-up4:3")


def test_an_attack_is_aimed_only_at_those_in_range():
    skill = "Once a turn: attack all enemies, then deal 1 damage to them."
    fight = Position("-up4 \n -run3 \n own", skill=skill).play("skill a1", "roll slack")
    assert (fight.board["a2"], fight.board["a3"]) == ("-run3:2", "-up4:4")


def test_a_target_is_offered_only_if_something_could_happen_to_it():
    drawing = ". \n -run3 own -up4:1 \n . -diag2 \n ."
    assert Position(drawing, skill="Once a turn: push one enemy by 1.").reach("skill") == []
    skill = "Once a turn: push one enemy by 1, then heal them by 1."
    fight = Position(drawing, enemy={"hand": ["walk1"]}, skill=skill)
    assert fight.play("skill b3").reach("target") == ["c3"]


def test_a_yokai_that_cannot_be_pulled_can_still_be_swapped_with():
    for swap in ("this yokai with them", "them with this yokai"):
        skill = f"Once a turn: pull one enemy by 2, then swap {swap}."
        fight = Position("-run3 \n own", skill=skill).play("skill a1", "target a2")
        assert fight.board == {"a1": "-run3:3", "a2": "own:3"}


def test_an_ally_is_never_the_attacker():
    quake = Position("kitsunebi \n daidarabotchi").play("special a1")
    assert quake.board == {"a1": "daidarabotchi:3"}
    quake = Position("-kitsunebi \n daidarabotchi").play("special a1")
    assert quake.board == {"a1": "daidarabotchi:2"}


def test_a_yokai_is_not_its_own_attacker():
    fight = Position(
        "own",
        skill="When damaged: return the attacker to hand.",
        special="Deal 1 damage to this yokai.",
    )
    assert fight.play("special a1").board == {"a1": "own:1"}


@pytest.mark.parametrize(
    ("under", "kings_left", "is_usable"),
    [(["walk1"] * 3, 2, False), (["walk1"] * 3 + ["king-c"], 2, True), (["king-c"] * 3, 3, False)],
)
def test_baku_needs_a_king_tile_and_room_for_it(under, kings_left, is_usable):
    legal = legal_with({"a2": StackSpec(0, "baku", under)}, KINGS[:kings_left])
    assert ("special a2" in legal) == is_usable


@pytest.mark.parametrize(
    ("special", "drawing", "is_usable"),
    [
        ("Heal this yokai by 1.", "own", True),
        ("Heal one other ally by 1.", "run3:1 \n own", True),
        ("Heal one other ally by 1.", "run3 \n own", False),
        ("Heal all enemies by 1.", "-run3:1 \n own", False),
        ("Give one ally already damaged +1 attack this turn.", "own", True),
        ("Give one other ally already damaged +1 attack this turn.", "run3 \n own", False),
        ("Let one other ally act again.", "run3 \n own", False),
        ("Draw 1, then revive 1, then restore 1 king tile.", "own", False),
        ("Draw 1, then push one enemy by 1.", "-run3 \n own", True),
        (
            "Roll the die: on 0 (draw 1) otherwise (deal 1 damage to one enemy).",
            "-run3 \n own",
            True,
        ),
        (f"Roll the die: on {EVERY_FACE} (draw 1) otherwise (heal all allies by 1).", "own", False),
    ],
)
def test_a_special_move_can_be_used_if_it_could_do_something_once_paid(special, drawing, is_usable):
    assert bool(Position(drawing, special=special).reach("special")) == is_usable


def test_damage_that_would_all_be_stopped_does_nothing():
    def can_be_used(damage):
        skill = "Always: give all enemies -1 damage taken."
        special = f"Deal {damage} damage to one enemy."
        return bool(Position("-run3 \n own", skill=skill, special=special).reach("special"))

    assert (can_be_used(1), can_be_used(2)) == (False, True)
