from pathlib import Path
from random import Random

import pytest

import kemonoke
from kemonoke.core.entries import Step
from kemonoke.core.errors import KemonokeError
from kemonoke.core.match import Match
from kemonoke.core.slices import without_pause
from kemonoke.games.tsumi.coach.hint import coaching_for
from kemonoke.games.tsumi.coach.practice import practise
from kemonoke.games.tsumi.coach.review import review_of
from tests.support.tsumi import Position

RECORD = (Path(__file__).parents[2] / "fixtures" / "v2" / "tsumi-record.json").read_bytes()


def reviewed(position, *steps):
    position.game.new_state = position.state.clone
    match = Match(position.game)
    for step in steps:
        actor = next(iter(match.state.actors()), kemonoke.CHANCE)
        match.apply(Step(0, actor, step))
    return without_pause(review_of(match))


def both_at_the_last_king():
    drawing = ". \n . run3 \n . \n . -run3 \n ."
    return Position(drawing, enemy={"kings": ["king-a"]}, kings=["king-a"])


def test_a_review_names_a_missed_win_and_the_better_step():
    review = reviewed(both_at_the_last_king(), "end", "attack b2 b1", "roll +2", "flip king-a")
    [mistake] = review.mistakes
    assert (mistake.frame, mistake.seat) == (0, 0)
    # Attacking the king from either of its sides is as good as doing so from in front.
    assert mistake.better in ("attack b4 b5", "move b4 a5", "move b4 c5")
    assert mistake.cost > 0.5
    assert (mistake.reason.measure, mistake.reason.other) == ("wins", 0)
    assert mistake.better_plan[-1].startswith("attack")
    assert [(turn.seat, turn.cost) for turn in review.turns] == [(0, mistake.cost), (1, 0)]
    assert len(review.chances) == 3
    assert review.chances[0] > 0.8 > 0.2 > review.chances[1] > review.chances[2] == 0


def test_a_review_puts_a_slack_roll_down_to_the_dice():
    steps = ("attack b4 b5", "roll slack", "end", "attack b2 b1", "roll +2", "flip king-a")
    review = reviewed(both_at_the_last_king(), *steps)
    assert review.dice < -0.7
    assert review.tiles == 0
    assert review.chances[0] + review.dice + review.play == pytest.approx(0, abs=0.002)
    assert "attack b4 b5" not in [mistake.played for mistake in review.mistakes]


def test_a_turn_costs_what_all_its_steps_do():
    drawing = ". \n . run3 \n run1 . -run3 \n . \n ."
    position = Position(drawing, enemy={"kings": ["king-a"]}, kings=["king-a"])
    review = reviewed(position, "move b4 a4", "end")
    assert review.turns[0].cost == review.mistakes[0].turn_cost > review.mistakes[0].cost > 0


def test_two_blunders_in_one_turn_are_both_listed():
    drawing = ". \n run1 run3 \n . \n . -run3 \n ."
    position = Position(drawing, enemy={"kings": ["king-a"]}, kings=["king-a"])
    review = reviewed(position, "move b4 c4", "end")
    assert sorted(mistake.played for mistake in review.mistakes) == ["end", "move b4 c4"]


def coached(position):
    return coaching_for(position.game, position.state.view(0), Random(0))


def test_a_hint_gives_the_chance_of_winning_at_once():
    coaching = coached(both_at_the_last_king())
    assert (coaching.reason.measure, coaching.reason.better) == ("wins", 0.83)
    assert coaching.plan[-1].endswith(" b5")


def test_a_hint_to_move_is_explained_by_the_attack_that_follows():
    coaching = coached(Position(". \n . \n . walk1 \n . \n ."))
    assert coaching.plan[:2] == ["move b3 b4", "attack b4 b5"]
    assert (coaching.reason.measure, coaching.reason.other) == ("flips", 0)


def test_a_threat_is_what_the_opponent_could_do_if_the_turn_ended_now():
    threat = coached(Position("walk1 \n . \n . -walk1 \n . \n .", kings=["king-a"])).threat
    assert threat.plan == ["move b3 b2", "attack b2 b1"]
    assert threat.wins == threat.flips > 0


def test_no_threat_rests_on_a_tile_that_is_yet_to_be_drawn():
    position = Position(". \n walk1 \n . \n . \n .", enemy={"deck": ["run1", "run1"]})
    assert coached(position).threat is None


def test_practice_goes_on_from_a_frame_until_the_player_must_choose_again():
    start = without_pause(practise(RECORD, 0, 0, [], Random(0)))
    assert (start.judgement, len(start.frames), start.frames[0].view.turn) == (None, 1, 1)
    later = without_pause(practise(start.record.encode(), 0, None, ["end"], Random(0)))
    assert later.judgement.better in start.legal
    assert [later.frames[0].view.actor, later.frames[-1].view.actor] == [1, 0]
    assert later.frames[-1].event_count == len(later.events)
    assert later.frames[-1].view.sides[1].deck is None


@pytest.mark.parametrize(
    ("frame", "steps", "cause"),
    [
        (9999, [], "no frame 9999"),
        (0, ["move a1 a2"], "not allowed"),
        (0, ["roll +2"], "not allowed"),
    ],
)
def test_practice_refuses_what_the_game_does_not_allow(frame, steps, cause):
    with pytest.raises(KemonokeError, match=cause):
        without_pause(practise(RECORD, 0, frame, steps, Random(0)))
