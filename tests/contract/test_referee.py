import json
import subprocess
from pathlib import Path

import pytest

from kemonoke.cli.referee import answer
from tests.support.servers import KEMONOKE

CASES = Path(__file__).parents[1] / "cases"


def cases(names=("kemono", "tsumi")):
    files = (CASES / f"{name}.jsonl" for name in names)
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def ask():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*KEMONOKE, "referee"], cwd=CASES, **pipes) as referee:

        def ask(line):
            referee.stdin.write(line + b"\n")
            referee.stdin.flush()
            return json.loads(referee.stdout.readline())

        yield ask
    assert referee.returncode == 0


@pytest.mark.parametrize("case", cases(), ids=lambda case: case["name"])
def test_case(ask, case):
    assert ask(json.dumps(case["request"]).encode()) == case["answer"]


@pytest.mark.parametrize("case", cases(["abilities"]), ids=lambda case: case["name"])
def test_a_case_that_gives_part_of_the_answer(ask, case):
    assert ask(json.dumps(case["request"]).encode()).items() >= case["answer"].items()


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b'{"game": []}',
        b"[" * 100_000,
        b'{"game": "\\ud800"}',
    ],
    ids=range(8),
)
def test_a_line_that_is_not_understood_gets_an_error_and_the_referee_goes_on(ask, line):
    assert list(ask(line)) == ["error"]
    first = cases()[0]
    assert ask(json.dumps(first["request"]).encode()) == first["answer"]


def asked(request):
    return answer(json.dumps(request).encode())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": [["fennec"], ["fennec"], ["cow-rock"]]}, "2 copies of fennec"),
        ({"hands": [["fenec"], ["cow-paper"], ["cow-rock"]]}, 'did you mean "fennec"'),
        ({"hands": [[], ["cow-paper"], ["cow-rock"]]}, "one or two cards"),
        ({"hands": [["fennec"], ["cow-rock"]], "votes": [None, None]}, "3 to 7"),
        ({"votes": [0, None, None]}, "seat 0 cannot point at 0"),
        ({"votes": [-1, None, None]}, "seat 0 cannot point at -1"),
        ({"votes": [True, None, None]}, "votes.0"),
        ({"votes": [None]}, "1 ballots for 3 players"),
    ],
)
def test_an_impossible_round_is_refused_with_its_cause(change, cause):
    hands = [["fennec"], ["cow-paper"], ["cow-rock"]]
    assert cause in asked({"game": "kemono", "hands": hands, "votes": [None] * 3} | change)["error"]


def tsumi(play=(), **position):
    sides = [{"kings": ["king-a"]}, {"kings": ["king-a"]}]
    position = {"turn": 1, "sides": sides, "board": {}} | position
    return {
        "game": "tsumi",
        "set": str(CASES / "plain-tiles.csv"),
        "position": position,
        "play": play,
    }


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (tsumi(turn=0), "turn: use 1 to 200"),
        (tsumi(turn=10**30), "turn"),
        (tsumi(board={"b1": {"side": 0, "top": "walk1"}}), 'no yokai can stand on "b1"'),
        (tsumi(board={"a1": {"side": 2, "top": "walk1"}}), "the side is 0 or 1"),
        (tsumi(board={"a1": {"side": 0, "top": "king-a"}}), "king-a is not a yokai tile"),
        (tsumi(sides=[{"hand": ["walk2"]}, {}]), '"walk2" is no tile'),
        (tsumi(sides=[{"kings": ["king-a"] * 4}, {}]), "never has more than 3"),
        (tsumi(sides=[{"hand": ["walk1"] * 65}, {}]), "at most 64 tiles"),
        (tsumi() | {"set": "nowhere.csv"}, "nowhere.csv: cannot read it"),
        (tsumi() | {"set": "a\0b"}, "not a file's name"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(request_, cause):
    assert cause in asked(request_)["error"]


@pytest.mark.parametrize("step", ["", "END", "end ", "move a1", "deploy nobody a1", 7, None, []])
def test_a_step_that_cannot_be_parsed_is_illegal(step):
    assert asked(tsumi(["end", step])) == {"illegal": 1}


def test_a_puzzle_may_hold_more_than_a_deck():
    sides = [{"hand": ["walk1"] * 63, "kings": ["king-a"]}, {"kings": ["king-a"]}]
    assert asked(tsumi(sides=sides))["legal"] == ["deploy walk1 a1", "deploy walk1 c1", "end"]
