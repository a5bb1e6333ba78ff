from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

import kemonoke
from kemonoke import KemonokeError, catalog
from kemonoke.bots.bot import RandomBot
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.kemono.lab.deck_search import MAX_DECKS, decks_of
from kemonoke.games.kemono.lab.rounds import WithholdingDriver, outcomes_of
from kemonoke.games.kemono.rules.judging import judge_hands
from kemonoke.lab import Lab, kemono_odds
from tests.support.bots import QUICK, Waits, make_bot

LAB = Lab(bot="random", jobs=1)


def test_with_no_skills_peace_is_as_common_as_the_exact_odds_say():
    report = LAB.kemono(players=[3, 5], games=200, skills=[])
    for players in (3, 5):
        peace = report.figure("rounds", "peace", str(players))
        assert peace.low < kemono_odds(players=players).peace < peace.high
        raccoons = report.figure("teams", "raccoon", str(players))
        assert raccoons.games == round(200 * (1 - peace.value))
    assert [table.id for table in report.tables] == ["rounds", "teams"]


@pytest.mark.parametrize(
    ("hands", "votes", "expected"),
    [
        ("citizen-rock fennec citizen-paper", [None] * 3, "village, peace, has village"),
        ("citizen-rock fennec citizen-paper", [1, None, None], "nobody, peace, has village"),
        (
            "raccoon-rock cow-rock citizen-paper",
            [1, 0, 1],
            "cow, raccoon, has cow, has raccoon, has village",
        ),
    ],
)
def test_a_round_s_outcomes_are_by_team(hands, votes, expected):
    held = [[card] for card in hands.split()]
    reveal = judge_hands(built_in_cards(), held, votes, ring_counts_cows=False)
    assert ", ".join(outcomes_of(SimpleNamespace(reveal=reveal))) == expected


@pytest.mark.parametrize("options", [{}, {"share_skills": True}, {"timed": False}])
@pytest.mark.parametrize("bot", [RandomBot, Waits])
def test_a_withheld_skill_is_spent_and_does_nothing(options, bot):
    game, withheld, lost = kemonoke.load("kemono", players=4, **options), {"scent", "burrow"}, 0
    for seed in range(8):
        driver = WithholdingDriver(game, [bot(game, QUICK)] * 4, seed, withheld)
        driver.play()
        used = {skill: seat for skill, seat in driver.chosen.items() if skill not in withheld}
        assert driver.state.taken == used
        assert max(Counter(driver.chosen.values()).values(), default=0) <= 2
        lost += len(driver.chosen) - len(used)
    assert lost or (bot is Waits and "timed" not in options)


def test_a_bot_that_plans_its_skills_plays_on_when_they_are_all_withheld():
    game = kemonoke.load("kemono", players=3)
    bots = [make_bot(game, "strong", QUICK) for _ in range(3)]
    driver = WithholdingDriver(game, bots, 0, game.options["skills"])
    driver.play()
    assert driver.chosen
    assert not driver.state.taken


def test_a_skill_that_wins_the_round_is_flagged_and_one_that_does_nothing_is_not(tmp_path):
    """At a table of raccoons, whoever silences every ballot cannot lose."""
    path = tmp_path / "raccoons.csv"
    path.write_text(
        "id,kind,name,role,sign,medal,copies,effect\n"
        "raccoon,role,狸,raccoon,rock,gold,9,\n"
        "hush,skill,静寂,,,,,Make the ballot of everyone count 0.\n"
        "peek,skill,覗き,,,,,Secretly see 1 card of your choice from the centre.\n",
        "utf-8",
    )
    report = LAB.kemono(set=path, deck={"raccoon": 9}, skills=["hush", "peek"], games=200)
    hush, peek = (report.figure("skills-user", "3", skill) for skill in ("hush", "peek"))
    assert hush.low > 0.5
    assert peek.low < 0 < peek.high
    assert report.figure("skills-raccoon", "3", "hush") == hush
    assert report.tables[2].rows[0].flag == "over 20 points"
    assert not report.conditions.stand_in


@pytest.mark.parametrize("wanted", [0.0, 0.6])
def test_the_search_nears_a_share_of_peace_whose_exact_odds_are_known(wanted):
    report = LAB.closest_deck({"peace": wanted}, players=3, skills=[], budget=300, games=40)
    winner, present = (abs(kemono_odds(deck=deck).peace - wanted) for deck in report.decks.values())
    assert winner < 0.13 < present
    assert report.figure("fresh", "peace", "winner").games == 40


def test_every_deck_of_the_box_is_considered_once():
    for players in (3, 7):
        setup = KEMONO.setup({"players": players})
        decks = decks_of(setup, Random(0))
        assert len(set(decks)) == len(decks) < MAX_DECKS
        assert catalog.open_game(setup).options["deck"] in decks
    assert len(decks) == len(built_in_cards().roles)  # Seven players leave one card out.


@pytest.mark.parametrize(
    ("question", "given", "cause"),
    [
        ("kemono", {"players": [3, 8]}, "players: 8 is not"),
        ("kemono", {"players": []}, "at least one table size"),
        ("kemono", {"skills": ["smell"]}, '"smell" is no skill'),
        ("kemono", {"ring": True}, '"ring" is no option'),
        ("closest_deck", {"want": {}}, "want: give a share"),
        ("closest_deck", {"want": {"fox": 0.5}}, '"fox" is no outcome; use village'),
        ("closest_deck", {"want": {"cow": 50}}, "the share for cow"),
        ("closest_deck", {"want": {"cow": float("nan")}}, "the share for cow"),
        ("closest_deck", {"want": {"village": 0.6, "raccoon": 0.6}}, "more than all of the rounds"),
    ],
)
def test_a_mistake_is_refused_before_any_game(question, given, cause):
    lab = Lab(progress=lambda *_: pytest.fail("play began"))
    with pytest.raises(KemonokeError, match=cause):
        getattr(lab, question)(**given)
