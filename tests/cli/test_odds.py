import json
import subprocess
import sys

from tests.support.commands import mistakes, output


def test_json_gives_the_raccoons_as_fractions():
    found = json.loads(output("odds", "--players", 3, "--json"))
    assert found["raccoons"] == {"0": "13/42", "1": "23/42", "2": "1/7"}
    assert (found["peace"], found["seat"]["raccoon"]) == ("13/42", "5/18")


def test_a_deck_list_sets_the_number_of_players_and_a_hand_narrows_the_odds(tmp_path):
    (deck := tmp_path / "deck.txt").write_text(
        "6 市民【チョキ】\n2 raccoon-rock\nfennec\n", "utf-8"
    )
    printed = output("odds", "--deck", deck, "--hand", "raccoon-rock, raccoon-rock")
    assert "for 3 players, given that you hold raccoon-rock and raccoon-rock" in printed
    assert ["1", "raccoon", "100.0%", "1"] in map(str.split, printed.splitlines())
    assert ["fennec", "28.6%", "2/7"] in map(str.split, printed.splitlines())


def test_a_mistake_is_refused_with_its_cause():
    assert mistakes("odds", "--hand", "fenec,cow-rock") == [
        'hand: "fenec" is not in the deck; did you mean "fennec"?'
    ]


def test_neither_the_command_nor_the_lab_imports_an_extra_until_it_is_needed():
    heavy = "{'matplotlib', 'numpy', 'distributed'}"
    code = (
        "import sys, kemonoke.cli.main; assert 'kemonoke.lab' not in sys.modules;"
        f"import kemonoke.games.tsumi.lab.deck_trial; print(sorted({heavy} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
