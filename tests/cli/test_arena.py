import json
from importlib.resources import files

import pytest

import kemonoke
from tests.support import owned
from tests.support.commands import mistakes, output, run


def test_it_gives_wins_in_the_order_of_the_bots_and_a_seed_repeats():
    arguments = ("arena", "tsumi", "--bots", "random,easy", "--games", 10, "--seed", 3, "--json")
    found = json.loads(printed := output(*arguments))
    assert (found["games"], sum(found["wins"]) + found["no_winner"]) == (10, 10)
    assert found["wins"][1] >= 8
    assert found["intervals"][1][0] < found["wins"][1] / 10 <= found["intervals"][1][1]
    assert output(*arguments, "--jobs", 1) == printed


def test_kemono_has_as_many_seats_as_bots_are_listed():
    printed = output(
        "arena", "kemono", "--bots", "strong,honest,random", "--games", 3, "--think-ms", 5
    )
    assert [line.split()[0] for line in printed.splitlines()[:5]] == [
        "bot",
        "strong",
        "honest",
        "random",
        "3",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", "--bots", "easy,easy"), '"chess" is no game'),
        (("tsumi", "--bots", "honest,easy"), '"honest" is no bot of this game; use easy, normal'),
        (("tsumi", "--bots", "easy"), "tsumi takes 2 bots, one a seat, not 1"),
        (("kemono", "--bots", "easy,easy"), "kemono takes 3 to 7 bots"),
        (("tsumi", "--bots", "easy,easy", "--games", 0), "--games"),
        (("tsumi", "--bots", "easy,easy", "--think-ms", "nan"), "--think-ms"),
        (("tsumi", "--bots", "easy,easy", "--think-ms", 5, "--searches", 5), "not both"),
        (("tsumi", "--bots", "easy,easy", *["--deck", "giants"] * 3), "at most 2, not 3"),
        (("tsumi", "--bots", "easy,easy", "--set", "absent.csv"), "absent.csv"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(arguments, cause):
    [line] = mistakes("arena", *arguments)
    assert cause in line


def test_it_plays_the_decks_that_it_is_given(tmp_path):
    (tmp_path / "teller.py").write_text(
        "class Teller:\n"
        "    def act(self, view, legal, talk, rng):\n"
        "        side = view.sides[view.seat]\n"
        "        if view.turn <= 2:\n"
        "            print(*sorted(side.hand + side.deck + side.kings))\n"
        "        return legal[0]\n"
    )
    bots, decks = f"{tmp_path}/teller.py:Teller,easy", ["foxfire", "giants"]
    flags = ("--deck", decks[0], "--deck", decks[1], "--games", 4, "--jobs", 1)
    held = run("arena", "tsumi", "--bots", bots, *flags).stderr.splitlines()
    lists = kemonoke.load("tsumi", decks=decks).options["decks"]
    assert set(held) == {" ".join(sorted(deck)) for deck in lists}


@pytest.mark.parametrize(
    ("game", "form", "bots"),
    [("tsumi", "xlsx", "strong,normal"), ("kemono", "zip", "strong,normal,random")],
)
def test_it_plays_the_files_that_the_editor_gives(game, form, bots, tmp_path):
    cards, deck = owned.files_of(game, form, tmp_path)
    flags = ("--set", cards, "--deck", deck, "--games", 6, "--searches", 20, "--jobs", 1)
    printed = output("arena", game, "--bots", bots, *flags, "--json", guessed=deck)
    assert sum(json.loads(printed)["wins"]) > 0


def test_the_other_games_set_is_refused_in_one_line(tmp_path):
    cards, _ = owned.files_of("kemono", "csv", tmp_path)
    assert mistakes("arena", "tsumi", "--bots", "easy,easy", "--set", cards) == [
        f"{cards}: this is a set for kemono, not for tsumi"
    ]


def test_it_plays_the_set_that_it_is_given(tmp_path):
    box = (files("kemonoke.games.kemono.cards") / "sets" / "box.csv").read_text("utf-8")
    (tmp_path / "box.csv").write_text(box.replace("\nscent,", "\nsniff,"), "utf-8")
    (tmp_path / "nosy.py").write_text(
        "class Nosy:\n"
        "    def act(self, view, legal, talk, rng):\n"
        "        assert 'sniff' in [skill.id for skill in view.skills]\n"
    )
    arguments = (
        "arena",
        "kemono",
        "--bots",
        f"{tmp_path}/nosy.py:Nosy,random,random",
        "--games",
        2,
    )
    assert "2 games of kemono" in output(*arguments, "--set", tmp_path / "box.csv")
    assert "AssertionError" in mistakes(*arguments)[0]
