import os
import re
import subprocess

import pytest

import kemonoke
from tests.support import owned
from tests.support.commands import mistakes, notice_of
from tests.support.servers import KEMONOKE

DECKS = ("giants", "foxfire")


def played(lines, *arguments, guessed=None, **environment):
    done = subprocess.run(
        [*KEMONOKE, "play", *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        env=os.environ | {"LC_ALL": "C.UTF-8", "COLUMNS": "200"} | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, notice_of(guessed))
    return done.stdout


def test_tsumi_is_played_to_the_end_and_a_seed_repeats():
    arguments = ("tsumi", "--seed", 1, "--seat", 1)
    printed = played(["1"] * 300, *arguments)  # The first step ends the turn.
    assert "won by seat 0 (easy)\nYou lose.\n" in printed
    assert "seat 1 (you)'s king tile flips" in printed
    assert "stand-ins" in printed
    assert played(["1"] * 300, *arguments) == printed


def test_the_first_deck_is_the_players_on_either_seat():
    def draws(seat):
        flags = [word for deck in DECKS for word in ("--deck", deck)]
        printed = played(["1"] * 2, "tsumi", "--seed", 1, "--seat", seat, *flags)
        return set(re.findall(r"\(you\) drew .*\((.*)\)", printed))

    mine, theirs = (set(deck) for deck in kemonoke.load("tsumi", decks=DECKS).options["decks"])
    for seat in (0, 1):
        assert draws(seat) <= mine
        assert draws(seat) - theirs


def test_a_wrong_line_is_answered_with_its_cause_and_asked_again():
    tile = kemonoke.load("tsumi").guide().tiles[0]
    lines = ["99", "ned", "move a1 a2", "card nobody", f"card {tile.id}", "help", "ＥＮＤ", "quit"]
    printed = played(lines, "tsumi", "--seed", 1, "--seat", 0)
    for answer in (
        "the numbers are 1 to",
        'did you mean "end"?',
        '"move a1 a2" is not allowed',
        '"nobody" is the id or name of no card',
        f"{tile.name.ja}({tile.id}) Lv{tile.level}",
        "leaves the game",
        "―― Turn 2: seat 1 (easy)",
        "You left the game.",
    ):
        assert answer in printed


def test_kemono_is_played_with_talk_and_shows_no_other_hand_until_the_reveal():
    lines = ["say role cow", "say nonsense", "ready", "wait", *["1"] * 30]
    printed = played(lines, "kemono", "--bots", "honest,easy", "--seed", 2, "--seat", 1)
    before, _, reveal = printed.partition("== The reveal")
    assert 'seat 1 (you): "I am a cow"' in before
    assert 'seat 0 (honest): "I ' in before
    assert '"nonsense" is no statement' in before
    assert "[stand-in]" in before
    dealt = re.findall(" → (.*)", before)
    assert dealt == ["seat 1 (you)'s hand"] * 2
    assert reveal.count("wins:") + reveal.count("loses:") == 3
    mine = next(line for line in reveal.splitlines() if line.startswith("seat 1"))
    assert ("You win!" in reveal) == ("wins:" in mine)


def test_a_person_has_the_first_choice_of_skills_and_is_not_asked_again_for_nothing():
    printed = played(["1"] * 30, "kemono", "--seed", 4)  # Ready, move on, and then wait.
    skill_time = printed.partition("> ")[2].partition("== Talk only")[0]
    assert " used " not in skill_time.partition("> ")[0]
    asked = skill_time.count("== Skills and talk") - skill_time.count(": Pick a card")
    assert 1 < asked <= 1 + skill_time.count(" used ")


def test_an_owners_tiles_are_read_with_their_own_labels_and_wording(tmp_path):
    tiles, deck = owned.files_of("tsumi", "zip", tmp_path)
    lines = ["card 雷神", "card Kappa", *["1"] * 300]
    printed = played(
        lines, "tsumi", "--set", tiles, "--deck", deck, "--seed", 1, "--seat", 0, guessed=deck
    )
    assert "Some cards' effects are our stand-ins." in printed
    assert re.search(
        r"\(card-7\) .* \[printed]\n  Skill: .*\n  On the card: ゴロゴロ ピカッ\n", printed
    )
    assert re.search(r"\(kappa\) .* \[stand-in]\n", printed)
    assert "deploy card-7 a1: Raijin" in printed
    assert "You lose." in printed


def test_a_skill_is_resolved_by_hand_among_as_many_players_as_the_deck_is_for(tmp_path):
    cards, deck = owned.files_of("kemono", "xlsx", tmp_path)
    lines = ["card fennec", "ready", "use riddle", "hand see-all 2", "hand done", *["1"] * 9]
    printed = played(
        lines, "kemono", "--set", cards, "--deck", deck, "--seed", 1, "--seat", 0, guessed=deck
    )
    assert "stand-in" not in printed
    assert "On the card: 耳がいい" in printed
    assert (
        "[printed]: Resolve this card by hand, in up to eight moves.\n"
        "  On the card: 最後に話した人の手札を見る\n"
        "seat 0 (you): Do what the card says"
    ) in printed
    assert "seat 0 (you), by hand: See every card (seat 2 (easy)'s hand)" in printed
    assert printed.count("Seen in seat 2 (easy)'s hand") == 2
    assert printed.count("wins:") + printed.count("loses:") == 3


def test_the_language_follows_the_locale_unless_it_is_given():
    assert "あなたの手札" in played([], "kemono", "--seed", 0, LC_ALL="ja_JP.UTF-8")
    assert "Your hand" in played([], "kemono", "--seed", 0, "--lang", "en", LC_ALL="ja_JP.UTF-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess",), '"chess" is no game'),
        (("tsumi", "--bots", "easy,easy"), "tsumi takes 1 bot, one a seat, not 2"),
        (("kemono", "--bots", "easy"), "kemono takes 2 to 6 bots"),
        (("tsumi", "--seat", 2), "the seats are 0 to 1"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(arguments, cause):
    [line] = mistakes("play", *arguments)
    assert cause in line
