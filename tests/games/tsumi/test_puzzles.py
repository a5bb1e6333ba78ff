import json
from collections import Counter
from fractions import Fraction
from random import Random
from typing import get_args

import pytest

from kemonoke.bots.bot import Effort
from kemonoke.core.errors import IllegalAction, NotFound
from kemonoke.games.tsumi.commands.puzzles import puzzles
from kemonoke.games.tsumi.puzzles.lessons import LESSONS
from kemonoke.games.tsumi.puzzles.puzzle import Idea, built_in_puzzles
from kemonoke.games.tsumi.puzzles.tries import judge
from kemonoke.games.tsumi.puzzles.turn import GAME
from kemonoke.games.tsumi.puzzles.vetting import puzzle_from
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from tests.support.bots import make_bot
from tests.support.plain_solver import chance_of_a_win

PUZZLES = list(built_in_puzzles().values())
SAMPLE = PUZZLES[:: 40 if COMPILED else 400]
each_of_the_sample = pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)


def test_there_is_one_for_each_day_in_every_grade_and_idea():
    assert len(PUZZLES) >= 365
    grades = Counter(puzzle.grade for puzzle in PUZZLES)
    ideas = Counter(idea for puzzle in PUZZLES for idea in puzzle.ideas)
    assert min(grades[grade] for grade in range(1, 6)) >= 20
    assert min(ideas[idea] for idea in get_args(Idea)) >= 10
    for puzzle in PUZZLES:
        assert Fraction(puzzle.chance) - Fraction(puzzle.natural) >= Fraction(15, 100)


@each_of_the_sample
def test_a_second_solver_agrees_on_the_chance_and_on_the_lead_over_greedy(puzzle):
    start, greedy = GAME.state_at(puzzle.position), make_bot(GAME, "greedy", Effort())

    def greedily(state):
        (seat,) = state.actors()
        return greedy.act(state.view(seat), state.legal_actions(seat), (), Random(0))

    assert chance_of_a_win(start) == Fraction(puzzle.chance)
    assert chance_of_a_win(start, greedily) <= Fraction(puzzle.natural)


@each_of_the_sample
def test_the_file_is_what_today_s_rules_make_of_a_position(puzzle):
    assert puzzle_from(puzzle.position) == puzzle
    assert judge(puzzle.id, puzzle.answer).result


@pytest.mark.parametrize(
    ("lesson", "taught"),
    [
        ("walk", "move a3 b4"),
        ("diagonal", "move a3 b4"),
        ("jump", "move b2 b4"),
        ("promotion", "promote yuki-onna c3"),
        ("special", "special b3"),
        ("king-effect", "move a4"),
    ],
)
def test_a_lesson_is_won_by_what_it_teaches(lesson, taught):
    answer = judge(lesson, []).answer
    assert answer[0].startswith(taught)
    assert judge(lesson, answer).result.winners == (0,)
    assert len(LESSONS) == 6


def test_a_step_is_right_just_when_it_keeps_the_best_chance():
    start, rights = GAME.state_at(LESSONS["special"].position), []
    best = chance_of_a_win(start)
    for action in start.legal_actions(0):
        (after := start.clone()).apply(0, action)
        step = GAME.action_text(action)
        rights.append(judge("special", [step]).wrong is None)
        assert rights[-1] == (step != "end" and chance_of_a_win(after) == best), step
    assert 1 < sum(rights) < len(rights)


def test_a_wrong_step_is_judged_by_its_chance_before_any_die_is_thrown():
    tried = judge("walk", ["attack a3 a4"])
    assert Fraction(tried.wrong.chance) < Fraction(tried.wrong.best) == Fraction(tried.chance)
    assert not any(event.face for event in tried.events)
    assert (tried.legal, tried.result) == ([], None)
    with pytest.raises(IllegalAction, match="the try is over"):
        judge("walk", ["attack a3 a4", "end"])


def test_an_unknown_puzzle_is_named():
    with pytest.raises(NotFound, match="nothing"):
        judge("nothing", [])


def test_the_command_lists_every_puzzle_with_its_position_and_chance(capsys):
    puzzles(as_json=True)
    listed = json.loads(capsys.readouterr().out)["puzzles"]
    assert [(each["id"], each["chance"]) for each in listed] == [(p.id, p.chance) for p in PUZZLES]
    assert listed[0]["position"]["board"].keys() == PUZZLES[0].position.board.keys()
    puzzles(PUZZLES[0].id)
    assert PUZZLES[0].answer[0] in capsys.readouterr().out
