import subprocess
import sys
from importlib.resources import files

import pytest

import kemonoke
from kemonoke import KemonokeError, MalformedAction
from tests.support.tsumi import PLAIN_TILES

RUSH = list(kemonoke.load("tsumi").options["decks"][0])


def test_importing_loads_no_server_and_no_parser():
    heavy = "{'fastapi', 'lark', 'pydantic'}"
    code = f"import sys, kemonoke; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, '"chess" is no game; use kemono or tsumi'),
        ("kemono", {"players": 8}, "players: 8 is not a whole number from 3 to 7"),
        ("kemono", {"players": True}, "players: True is not a whole number"),
        ("kemono", {"talk_seconds": 3601}, "from 0 to 3600"),
        ("kemono", {"skill_seconds": float("nan")}, "skill_seconds: nan"),
        ("kemono", {"timed": "no"}, 'timed: "no" is not true or false'),
        ("kemono", {"share_skill": True}, 'did you mean "share_skills"'),
        ("kemono", {"deck": ["fennec"]}, "5 players need 13 role cards, not 1"),
        ("kemono", {"deck": {"fennec": 13}}, "13 copies of fennec, but the box has 1"),
        ("kemono", {"deck": 3}, "deck: give a list of card ids"),
        ("kemono", {"skills": ["scent", "scent"]}, "the box has only one scent"),
        ("kemono", {"skills": ["smell"]}, '"smell" is no skill'),
        ("tsumi", {"critical_damage": 3}, "from 1 to 2"),
        ("tsumi", {"handicaps": {0, 1}}, "is not two numbers from 0 to 2"),
        ("tsumi", {"decks": ["king-rush"]}, "a list of two decks"),
        ("tsumi", {"decks": ["rush", None]}, 'deck 1: "rush" is no deck; use king-rush'),
        ("tsumi", {"decks": [None, RUSH[1:]]}, "deck 2: 11 yokai tiles; a deck holds exactly 12"),
        ("tsumi", {"decks": [RUSH[:-1], None]}, "2 king tiles; a deck holds exactly 3"),
        ("tsumi", {"decks": [["kappa"] * 4 + RUSH[4:], None]}, "4 copies of kappa"),
        ("tsumi", {"decks": [[*RUSH[:-1], RUSH[-2]], None]}, "the three kings must differ"),
        ("tsumi", {"decks": [["kapa", *RUSH[1:]], None]}, 'did you mean "kappa"'),
        ("tsumi", {"set": 3}, "give the path of a file"),
    ],
)
def test_a_bad_option_or_deck_is_refused_with_its_cause(game, options, cause):
    with pytest.raises(KemonokeError) as refusal:
        kemonoke.load(game, **options)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("name", ["kemono", "tsumi"])
def test_a_games_options_set_the_same_game_up_again(name):
    game = kemonoke.load(name)
    assert kemonoke.load(name, **game.options).options == game.options


def test_an_own_set_plays_with_own_decks_or_an_automatic_one(tmp_path):
    deck = {"walk1": 3, "run1": 3, "diag2": 3, "run3": 3, "king-a": 1, "king-b": 1, "king-c": 1}
    assert kemonoke.load("tsumi", set=PLAIN_TILES, decks=[deck, deck]).new_state().playout(1) > 0
    assert kemonoke.load("tsumi", set=PLAIN_TILES).new_state().playout(1) > 0
    (tmp_path / "few.csv").write_text("id,kind,name\nk,king,K")
    with pytest.raises(KemonokeError, match="too few tiles for a deck"):
        kemonoke.load("tsumi", set=tmp_path / "few.csv").new_state()


def test_malformed_text_is_told_apart_from_an_illegal_step():
    with pytest.raises(MalformedAction):
        kemonoke.load("tsumi").parse_action("move a1 d9")


@pytest.mark.parametrize(
    ("adapter", "missing"),
    [("pettingzoo", "numpy"), ("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")],
)
def test_a_missing_extra_gives_the_install_command(adapter, missing):
    code = f"""
import sys
sys.modules["{missing}"] = None
try:
    import kemonoke.adapters.{adapter}
except ImportError as error:
    print(error)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.startswith(f"{missing} is not installed")
    assert printed.endswith('pip install ".[research]"\n')


def test_the_commands_and_the_terminal_game_need_no_extra():
    extras = "{'numpy', 'pettingzoo', 'pyspiel'}"
    modules = "sys, kemonoke.cli.main, kemonoke.adapters.terminal, kemonoke.bots.external"
    code = f"import {modules}; print(sorted({extras} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_package_says_that_it_is_typed_and_has_every_public_name():
    assert (files("kemonoke") / "py.typed").is_file()
    assert [name for name in kemonoke.__all__ if not hasattr(kemonoke, name)] == []
