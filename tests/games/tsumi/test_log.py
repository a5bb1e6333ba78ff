"""The log says what each ability did and to whom, or why it did nothing."""

import re

import pytest

from kemonoke.games.tsumi.text.renderer import TsumiRenderer
from tests.support.tsumi import Position


def told(position):
    """The events in English, with each tile as its id."""
    lines = map(TsumiRenderer(position.game.guide()).event, position.events)
    return [re.sub(r"[^\s(]+\(([\w-]+)\)", r"\1", line) for line in lines if line]


@pytest.mark.parametrize(
    ("drawing", "effect", "piles", "why"),
    [
        ("own", "deal 1 damage to one enemy", {}, "no-target"),
        ("own", "heal this yokai by 1", {"hand": ["walk1"]}, "unhurt"),
        ("own:1", "heal this yokai by 1", {}, "empty-hand"),
        ("-kappa\n-baku\nown", "pull all enemies by 1", {}, "no-room"),
        ("own", "let this yokai act again", {}, "not-acted"),
        ("own", "draw 1 tile", {}, "empty-deck"),
        ("own", "revive 1 tile", {}, "none-fainted"),
        ("own", "restore 1 king tile", {}, "no-king-tile"),
        ("own", "roll the die: on critical (draw 1 tile)", {}, "empty-deck"),
    ],
)
def test_a_triggered_skill_that_can_do_nothing_gives_its_reason(drawing, effect, piles, why):
    position = Position(drawing, skill=f"At turn end: {effect}.", **piles).play("end")
    first = position.events[0]
    assert (first.kind, first.tile, first.why) == ("fizzle", "own", why)


def test_each_part_of_an_ability_is_told_whether_or_not_it_works():
    skill = (
        "Once a turn: heal all allies by 2, then draw 1 tile, "
        "then give all enemies -1 defence until their next turn ends."
    )
    position = Position("-kappa\nown:1 . baku", skill=skill, hand=["walk1"]).play("skill a1")
    assert told(position)[1:] == [
        "own heals 1 HP",
        "No effect on baku: HP is already full",
        "own's effect does nothing: the deck is empty",
        "kappa: defence -1, through turn 2",
    ]


def test_a_declined_skill_is_told():
    position = Position("-baku\nwanyudo").play("attack a1 a2", "roll critical", "decline")
    assert told(position)[-1] == "wanyudo's effect is not used"


def test_an_effects_roll_names_the_faces_that_it_needed():
    position = Position("orochi:2", hand=["walk1"]).play("end", "roll +1")
    roll, fizzle = position.events[1:3]
    assert (roll.face, roll.winning_faces, fizzle.why) == ("+1", ("critical", "+2"), "wrong-face")


def test_the_always_skills_that_count_in_a_roll_are_named():
    position = Position("-binbogami\nkamaitachi")
    position.play("attack a1 a2", "roll slack")
    assert [line for line in told(position) if "skill" in line] == [
        "binbogami's skill on kamaitachi: attack -1",
        "kamaitachi's skill on kamaitachi: rerolls misses",
    ]


@pytest.mark.parametrize(
    ("defender", "faces"),
    [
        ("tsuchinoko", ("critical", "+2", "+1", "0", "-1")),
        ("aka-oni", ("critical", "+2", "+1")),
        ("gashadokuro", ("critical",)),
    ],
)
def test_the_odds_and_the_roll_list_the_same_winning_faces(defender, faces):
    position = Position(f"-{defender}\nmamedanuki")
    [odds] = position.state.hints(0).odds
    position.play("attack a1 a2", "roll slack")
    assert odds.winning_faces == position.events[-1].winning_faces == faces
