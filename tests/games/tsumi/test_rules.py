"""What the shared cases leave out: the opening, the house rules and the order of abilities."""

from collections import Counter
from random import Random

import pytest

import kemonoke
from kemonoke import CHANCE, IllegalAction
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support.tsumi import Position

DUEL = """
    .  -run3  .
    .  run3   .
    .  K      .
"""


def test_each_draws_two_and_the_first_player_two_more():
    state = kemonoke.load("tsumi").new_state()
    while outcomes := state.chance_outcomes():
        state.apply(CHANCE, outcomes[0][0])
    view = state.view(None)
    assert [(len(s.hand), s.deck_size, s.kings_left) for s in view.sides] == [(4, 8, 3), (2, 10, 3)]
    assert (view.turn, state.actors()) == (1, [0])


@pytest.mark.parametrize(
    ("attacker", "target", "faces"),
    [
        ("run3", "diag2", 5),
        ("run3", "run3", 4),
        ("run3", "up4", 3),
        ("run3", "walk5", 2),
        ("walk1", "up4", 1),
    ],
)
def test_the_reported_odds(attacker, target, faces):
    assert Position(f"-{target}\n{attacker}").hitting_faces("attack a1 a2") == faces


@pytest.mark.parametrize(("damage", "left"), [(2, "-run3:1"), (1, "-run3:2")])
def test_house_rule_critical_damage(damage, left):
    duel = Position(DUEL, options={"critical_damage": damage})
    assert duel.play("attack b2 b3", "roll critical").board["b3"] == left


def test_house_rule_late_deploy_leaves_the_acting_yokai_its_attack():
    duel = Position(DUEL, options={"late_deploy": True}, hand=["run1"])
    duel.play("attack b2 b3", "roll slack", "deploy run1 a1")
    assert "move b2 c2" in duel.legal


def test_house_rule_turn_limit():
    duel = Position(DUEL, options={"turn_limit": 2}).play("end")
    assert duel.state.result() is None
    assert duel.play("end").state.result().winners == ()


def test_house_rule_open_lists():
    def seen(**options):
        side = kemonoke.load("tsumi", **options).new_state().view(0).sides[1]
        return side.deck, side.kings

    assert seen() == (None, None)
    assert [len(pile) for pile in seen(open_lists=True)] == [12, 3]


def test_a_sample_gives_the_opponent_a_legal_deck_from_the_whole_set():
    game, rng, tiles = kemonoke.load("tsumi"), Random(0), Counter()
    state = game.new_state()
    while outcomes := state.chance_outcomes():
        state.apply(CHANCE, outcomes[0][0])
    for _ in range(100):
        side = game.sample(state.view(0), rng).view(1).sides[1]
        assert not list(built_in_tiles().deck_problems(side.hand + side.deck + side.kings))
        tiles.update(side.deck + side.kings)
    assert len(tiles) == 58


def test_a_game_for_bots_holds_no_deck():
    game = kemonoke.load("tsumi")
    game.new_state()
    assert game.without_secrets().options["decks"] is None
    assert "_opening" in vars(game).keys() - vars(game.without_secrets()).keys()


def test_a_sixth_faint_on_both_sides_at_once_is_a_draw():
    five = ["walk1"] * 5
    quake = Position("-walk1 \n daidarabotchi K walk1", fainted=five, enemy={"fainted": five})
    assert quake.play("special a1").state.result().winners == ()


def test_a_win_comes_before_the_abilities_that_the_attack_triggered():
    five = ["walk1"] * 5
    last = Position("-kitsunebi \n walk1", fainted=five, enemy={"fainted": five})
    assert last.play("attack a1 a2", "roll 0").state.result().winners == (0,)


def test_the_last_king_tiles_effect_does_not_happen():
    last = Position(". run3 \n . \n . \n .", enemy={"kings": ["kamikakushi"]})
    last.play("attack b4 b5", "roll 0", "flip kamikakushi")
    assert (last.board, last.side(1).hand) == ({"b4": "run3:3"}, ("kamikakushi",))


def test_abilities_that_trigger_together_go_movers_first_then_by_square():
    fight = Position(
        """
        -ushi-oni  own  -ushi-oni
        .          K    ushi-oni
        """,
        skill="Once a turn: deal 1 damage to all other yokai.",
    ).play("skill b2")
    assert [e.square for e in fight.events if e.kind == "skill"] == ["b2", "c1", "c2", "a2"]


def test_an_attack_comes_to_nothing_if_the_two_are_parted_before_the_roll():
    fight = Position("-own \n run3 \n .", skill="When attacked: push the attacker by 1.")
    fight.play("attack a2 a3")
    assert (fight.events[-1].kind, fight.actor, fight.reach("attack")) == ("foiled", 0, [])


def test_on_deploy_comes_after_the_last_tile_is_buried_and_not_on_promotion():
    start = Position(".", skill="On deploy: draw 1.", hand=["own", "run1", "run3"], deck=["up2"])
    assert start.play("deploy own a1", "tuck run1").legal == ["tuck run3"]
    assert start.play("tuck run3").legal == ["draw up2"]
    deployed = Position("-run3 \n .", hand=["daitengu", *["walk1"] * 3]).play("deploy daitengu a1")
    assert deployed.board["a2"] == "-run3:3"


def test_a_special_move_replaces_the_attack_and_needs_its_cost():
    assert "special a1" not in Position("-run3 \n aka-oni:1").legal
    used = Position("-walk5 \n aka-oni").play("special a1", "target a2", "roll slack")
    assert (used.side(0).hand, used.reach("attack"), used.reach("special")) == (("walk1",), [], [])


def test_an_at_will_skill_counts_as_acting():
    fox = Position("run1 \n yoko", hand=["walk1"]).play("move a2 b2", "skill a1", "target b2")
    assert (fox.reach("deploy"), fox.reach("move", "a1"), fox.reach("skill")) == ([], [], [])


def test_healing_never_lifts_hp_above_the_level():
    healer = Position("own:2", skill="Once a turn: heal this yokai by 3.", hand=["walk1"] * 3)
    assert healer.play("skill a1").board == {"a1": "own:3"}


def test_nobody_is_asked_about_a_skill_that_could_do_nothing():
    assert Position("run3:1 \n zashiki-warashi", hand=[]).play("end").actor == 1


def test_a_push_stops_before_an_edge_a_yokai_or_a_king():
    gust = Position(
        """
        .      K       .
        .      .       .
        .      -run1   .
        -run3  own     .
        .      K       .
        """,
        skill="Once a turn: push all enemies by 3.",
    )
    assert set(gust.play("skill b2").board) == {"a2", "b2", "b4"}


def test_direct_damage_reaches_a_king_only_if_it_says_so():
    drawing = ". own \n . \n . \n ."
    assert (
        "skill b4" not in Position(drawing, skill="Once a turn: deal 1 damage to one enemy.").legal
    )
    named = Position(drawing, skill="Once a turn: deal 3 damage to the enemy king within 1.")
    assert named.play("skill b4", "flip king-a").side(1).kings_left == 2


def test_a_change_for_good_outlasts_the_turns():
    grower = Position("-walk5 \n own", skill="At turn end: give this yokai +1 attack for good.")
    assert grower.play("end", "end", "end", "end").hitting_faces("attack a1 a2") == 4


def test_a_tile_that_triggers_itself_for_ever_is_stopped_and_named_and_the_game_goes_on():
    loop = Position("-run3 \n own", skill="On attacking: attack the target.").play("attack a1 a2")
    assert loop.state.view(1).runaway == "own"
    while loop.actor == CHANCE:
        loop.play("roll slack")
    assert loop.play("end").state.view(1).runaway is None


@pytest.mark.parametrize(
    ("before", "step", "cause"),
    [
        ([], "deploy walk5 c1", "level 5 takes 5 tiles, and your hand has 4"),
        ([], "deploy run3 c1", "already have a yokai of that name"),
        ([], "deploy king-d c1", "never on top"),
        ([], "deploy up4 c1", "not in your hand"),
        ([], "deploy run1 c3", "c3 is not an empty deployment square"),
        ([], "promote run1 b2", "promotes nothing"),
        ([], "move b3 c3", "you have no yokai on b3"),
        ([], "move b2 b1", "b1 is not an empty square that it can reach"),
        ([], "attack b2 b5", "no enemy within its range on b5"),
        ([], "special b2", "no special move"),
        ([], "tuck run1", "nothing is asking"),
        (["move b2 a2"], "move a2 b2", "has moved this turn"),
        (["move b2 a2"], "deploy run1 c1", "closes deployment"),
        (["attack b2 b3"], "end", "it is for chance to act"),
        (["end"], "end", "it is for side 1 to act"),
    ],
)
def test_an_illegal_step_is_told_its_cause(before, step, cause):
    duel = Position(DUEL, hand=["walk5", "run3", "king-d", "run1"]).play(*before)
    with pytest.raises(IllegalAction, match=cause):
        duel.state.apply(0, duel.game.parse_action(step))
