"""Other people's bots in the arena."""

import json
import pickle
import sys
from textwrap import dedent

import pytest

import kemonoke
from kemonoke import Effort, KemonokeError, catalog
from kemonoke.bots.driver import Driver
from kemonoke.bots.external import entrant
from kemonoke.games.tsumi.definition import TSUMI
from tests.support.bots import make_bot
from tests.support.commands import mistakes, run
from tests.support.servers import Player

ONE_METHOD = """
    class Mine:
        def act(self, view, legal, talk, rng):
            {}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return tmp_path


def written(file, source):
    file.parent.mkdir(exist_ok=True)
    file.write_text(dedent(source))
    return f"{file}:Mine"


def driven(name, path, effort=None):
    game, make = (
        kemonoke.load(name),
        pickle.loads(pickle.dumps(entrant(catalog.definition(name).bots, path))),
    )
    bots = [make(game.without_secrets(), effort or Effort()) for _ in range(game.seats)]
    driver = Driver(game, bots, 0)
    driver.play()
    return driver


def test_a_class_with_one_method_joins_and_what_it_prints_stays_out_of_the_json(here):
    written(here / "mine.py", ONE_METHOD.format("print('hm'); return legal[0]"))
    done = run("arena", "tsumi", "--bots", "mine:Mine,easy", "--games", 4, "--json")
    assert json.loads(done.stdout)["wins"] == [0, 4]
    assert set(done.stderr.replace("hm", " ").split()) == set() != set(done.stderr)


def test_a_fault_in_a_worker_is_one_line_that_says_where(here):
    path = written(here / "mine.py", ONE_METHOD.format("return 1 // 0"))
    [line] = mistakes("arena", "tsumi", "--bots", f"{path},easy", "--games", 4)
    assert line.startswith(f"{path}: ZeroDivisionError")
    assert line.endswith("mine.py, line 4)")


def test_it_gets_the_game_without_deck_lists_and_the_effort_if_it_asks(here):
    source = """
        class Mine:
            def __init__(self, effort, game, depth=3):
                assert (game.options["decks"], effort.seconds, depth) == (None, 0.5, 3)
                self.end = game.parse_action("end")

            def act(self, view, legal, talk, rng):
                return self.end
    """
    driver = driven("tsumi", written(here / "mine.py", source), Effort(seconds=0.5))
    assert driver.state.result().winners == ()


def test_in_kemono_it_may_talk_and_wait(here):
    path = written(here / "mine.py", ONE_METHOD.format("return None if talk else 'role cow'"))
    assert [said.statement for said in driven("kemono", path).talk] == ["role cow"]


def test_two_files_of_one_name_are_two_bots(here):
    first, last = (
        written(here / folder / "bot.py", ONE_METHOD.format(f"return legal[{at}]"))
        for folder, at in (("first", 0), ("last", -1))
    )
    game = kemonoke.load("tsumi")
    bots = [entrant(TSUMI.bots, path)(game, Effort()) for path in (first, last)]
    assert [bot.act(None, [3, 4], (), None) for bot in bots] == [3, 4]


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("tsumi", ONE_METHOD.format("pass"), "it answered None, which is not one of `legal`"),
        ("tsumi", ONE_METHOD.format("return 'end'"), 'it answered "end"'),
        ("tsumi", ONE_METHOD.format("legal.append(-3); return -3"), "it answered -3"),
        ("tsumi", ONE_METHOD.format("raise SystemExit(1)"), "SystemExit"),
        ("kemono", ONE_METHOD.format("return 'hello'"), '"hello" is no statement'),
        ("kemono", ONE_METHOD.format("return rng.choice(legal)"), "no legal action: IndexError"),
        ("tsumi", "class Mine: pass", "a bot needs the method act"),
        ("tsumi", "class Mien: pass", 'no class "Mine"; did you mean "Mien"'),
        ("tsumi", "class Mine(", "SyntaxError"),
        ("tsumi", "import no_such_library", r"ModuleNotFoundError.*line 1"),
        ("tsumi", "class Mine:\n def __init__(self, size): pass\n def act(self): pass", "'size'"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(name, source, cause, here):
    with pytest.raises(KemonokeError, match=rf"mine\.py:Mine.*{cause}"):
        driven(name, written(here / "mine.py", source))


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("absent.py:Mine", "there is no such file"),
        ("absent:Mine", "No module named 'absent'"),
        ("absent.py", "name a class"),
        (":Mine", "name a class"),
        ("Mine", "or your own, as module:Class"),
    ],
)
def test_a_wrong_path_is_refused_with_its_cause(path, cause):
    with pytest.raises(KemonokeError, match=cause):
        entrant(TSUMI.bots, path)


def test_a_server_loads_no_bot_by_path(url):
    path = "kemonoke.bots.bot:RandomBot"
    assert driven("tsumi", path).steps
    with pytest.raises(KemonokeError, match="is no bot"):
        make_bot(kemonoke.load("tsumi"), path)
    assert Player.host(url, "tsumi").request("POST", "/bots", {"bot": path}).status_code == 422
