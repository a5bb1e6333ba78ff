"""The lab on sets that are rigged, so that the right answer is known."""

from collections import Counter

import pytest

from kemonoke import KemonokeError, loading
from kemonoke.games.tsumi.lab.deck_search import updated_preferences
from kemonoke.games.tsumi.lab.duel import ending_of
from kemonoke.lab import Lab
from tests.support.tsumi import LIGHT_DECK, Position

# A statue is too tall ever to be deployed in a short game. A sniper shoots the king on arrival.
RIGGED = """id,kind,name,tribe,level,move,steps,skill
sniper,yokai,射手,brave,1,walk,1,On deploy: deal 1 damage to one enemy or king within 6.
runner,yokai,走者,brave,1,walk,2,
{statues}
{kings}
""".format(
    statues="\n".join(f"statue{n},yokai,像{n},tough,9,walk,1," for n in range(6)),
    kings="\n".join(f"king{n},king,王{n},,,,," for n in range(4)),
)
KINGS = {"king0": 1, "king1": 1, "king2": 1}
STATUES = {f"statue{n}": 3 for n in range(4)} | KINGS
ONE_RUNNER = STATUES | {"statue0": 2, "runner": 1}
LAB = Lab(bot="easy", jobs=1)


@pytest.fixture(scope="module")
def rigged(tmp_path_factory):
    path = tmp_path_factory.mktemp("sets") / "rigged.csv"
    path.write_text(RIGGED, "utf-8")
    return path


def test_a_round_robin_adds_up():
    decks = ["king-rush", "heavy-brawl", "giants"]
    report = LAB.tsumi(field=decks, games=10)

    def wins(*row):
        return round((figure := report.figure(*row)).value * figure.games)

    for deck in decks:
        others = [other for other in decks if other != deck]
        assert wins("field", deck) == sum(wins("matchups", other, deck) for other in others)
        assert report.figure("field", deck).games == 20
        assert report.figure("by-king", deck).games == wins("field", deck)
    assert sum(wins("games", way) for way in ("king", "faints", "both", "limit")) == 30
    assert wins("games", "king") == sum(wins("by-king", deck) for deck in decks)
    assert wins("games", "king") + wins("games", "faints") == sum(wins("field", d) for d in decks)


def test_the_one_tile_that_can_win_gets_the_credit(rigged):
    """It has time to reach the king and hit it three times only if it is drawn early."""
    report = LAB.tsumi(decks=[ONE_RUNNER], field=[STATUES], games=120, set=rigged, turn_limit=8)
    effects = {tile: report.figure("tiles", tile, "deck 1") for tile in ONE_RUNNER}
    assert [tile for tile, effect in effects.items() if effect and effect.low > 0] == ["runner"]
    assert effects["king0"] is None
    assert report.figure("by-king", "deck 1").value == 1
    assert report.figure("games", "limit").value == pytest.approx(
        1 - report.figure("field", "deck 1").value, abs=1e-3
    )


def test_the_first_player_s_edge_is_told_apart_from_a_deck_s(tmp_path):
    """Any hand holds a tile that wins on the spot."""
    blow = "deal 1 damage to one enemy or king within 6"
    rows = [
        f'gun{n},yokai,砲{n},brave,1,walk,1,"On deploy: {blow}, then {blow}, then {blow}."'
        for n in range(4)
    ]
    (path := tmp_path / "guns.csv").write_text(RIGGED + "\n".join(rows), "utf-8")
    guns = {f"gun{n}": 3 for n in range(4)} | KINGS
    report = LAB.tsumi(field=[guns, guns], games=10, set=path)
    assert report.figure("games", "first").value == 1
    assert report.figure("field", "field 1").value == 0.5
    assert report.figure("length", "all").value == 1


def test_a_win_by_faints_and_both_kinds_of_draw_are_told_apart():
    def ending(drawing, *steps, **piles):
        return ending_of(Position(drawing, **piles).play(*steps).state.view(None))

    five, blow = {"fainted": ["run1"] * 5}, ("attack a1 a2", "roll 0")
    assert ending("-walk1 \n run3", *blow, enemy=five) == "faints"
    assert ending(".", "end", options={"turn_limit": 1}) == "limit"
    quake = "-walk1 \n walk1 \n daidarabotchi"
    assert ending(quake, "special a1", enemy=five, **five) == "both"


def test_the_search_finds_the_tiles_that_win_and_keeps_to_those_owned(rigged):
    owned = {f"statue{n}": 9 for n in range(6)} | KINGS | {"sniper": 3, "runner": 2}
    stages = Counter()
    lab = Lab(bot="easy", jobs=1, progress=lambda stage, _, games: stages.update({(stage, games)}))
    report = lab.best_deck(owned, field=[STATUES], budget=600, games=30, set=rigged, turn_limit=8)
    held = Counter(report.winner)
    assert min(held["runner"], held["sniper"]) >= 2
    assert held <= Counter(owned)
    assert not list(
        loading.load("tsumi", set=rigged).compiled_set.tile_set.deck_problems(report.winner)
    )
    assert report.figure("fresh", "all").games == 30
    assert sum(games for _, games in stages) <= 600 + 30


def test_a_liking_follows_the_wins_of_the_decks_that_held_the_tile():
    liking = dict.fromkeys([("good", 0), ("bad", 0), ("always", 0), ("never", 0)], 0.0)
    tally = Counter({"games": 100, "won": 50})
    for tile, games, won in (("good", 50, 40), ("bad", 50, 10), ("always", 100, 50)):
        tally[tile, 0, "games"], tally[tile, 0, "won"] = games, won
    good, bad, always, never = updated_preferences(liking, tally).values()
    assert good == -bad > always == never == 0


@pytest.mark.parametrize(
    ("question", "given", "cause"),
    [
        ("tsumi", {"decks": [LIGHT_DECK[1:]]}, "deck 1: 11 yokai tiles"),
        ("tsumi", {"decks": ["king-rash"]}, 'did you mean "king-rush"'),
        ("tsumi", {"decks": "giants"}, "give a list of decks"),
        ("tsumi", {"decks": [7]}, "deck 1: give a file, a list of ids"),
        ("tsumi", {"field": ["giants"]}, "giants has no other deck to play against"),
        ("tsumi", {"field": ["giants", "giants"]}, 'the name "giants" is taken'),
        ("tsumi", {"games": 0}, "games: 0 is not a whole number"),
        ("tsumi", {"critical_damage": 3}, "from 1 to 2"),
        ("tsumi", {"handicaps": [1, 0]}, "none can have one"),
        ("best_deck", {"owned": {"kappa": 12, "onibi": 3}}, "needs 12 yokai tiles, and only 3"),
        ("best_deck", {"owned": [*LIGHT_DECK, "kapa"]}, 'did you mean "kappa"'),
        ("best_deck", {"budget": 0.5}, "budget: 0.5 is not a whole number"),
    ],
)
def test_a_mistake_is_refused_before_any_game(question, given, cause):
    lab = Lab(progress=lambda *_: pytest.fail("play began"))
    with pytest.raises(KemonokeError, match=cause):
        getattr(lab, question)(**given)


def test_a_set_without_decks_has_its_automatic_one_for_a_field(rigged):
    report = LAB.tsumi(decks=[STATUES], games=2, set=rigged, turn_limit=2)
    assert report.figure("matchups", "automatic", "deck 1").games == 2
    with pytest.raises(KemonokeError, match="automatic has no other deck to play against"):
        LAB.tsumi(set=rigged)


@pytest.mark.parametrize(("label", "is_owned_up"), [("stand-in", True), ("printed", False)])
def test_one_stand_in_tile_is_enough_for_the_report_to_say_so(tmp_path, label, is_owned_up):
    rows = RIGGED.replace("skill\n", "skill,label\n").replace("walk,2,", f"walk,2,,{label}")
    (path := tmp_path / "labelled.csv").write_text(rows, "utf-8")
    report = LAB.tsumi(decks=[ONE_RUNNER], games=1, set=path, turn_limit=1)
    assert ("stand-ins" in report.to_text(200)) == is_owned_up
