from dataclasses import astuple
from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kemonoke import KemonokeError
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.text.card_text import skill_text
from kemonoke.games.tsumi.cards.abilities import When
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.games.tsumi.text.card_text import ability_text
from tests.support import inventions

NAMES = {card.id: card.name for card in built_in_cards().roles}


@pytest.mark.parametrize("when", get_args(When))
def test_a_tiles_text_reads_back_as_the_same_ability(when):
    rng = Random(0)
    for _ in range(60):
        ability = inventions.ability(rng, when)
        given_time = when if when in ("special", "flip") else None
        for text in astuple(ability_text(ability)):
            assert parse_ability(text, given_time) == ability


def test_a_skills_text_reads_back_as_the_same_effect():
    rng = Random(0)
    for _ in range(500):
        script = inventions.script(rng)
        for text in astuple(skill_text(script, NAMES)):
            assert parse_script(text, {name: card for card, name in NAMES.items()}) == script


def test_japanese_text_is_generated_too():
    ability = parse_ability("On a hit: you may push the target by 1.")
    assert (
        ability_text(ability).ja
        == "【攻撃が当たったとき】攻撃の相手を1マス押す（ぶつかると止まる）。（使わなくてもよい）"
    )
    script = parse_script("Choose one player. Discard 1 random card from them.")
    assert (
        skill_text(script, NAMES).ja
        == "プレイヤーひとりを選ぶ。その人の手札のうちランダムな1枚を捨てる。"
    )


def test_case_width_and_punctuation_do_not_matter():
    plain = parse_ability("On deploy: draw 2 tiles.")
    assert parse_ability("ＯＮ　ＤＥＰＬＯＹ：　ｄｒａｗ　２") == plain


@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("出陣した時、駒を ２ 枚引く", "On deploy: draw 2"),
        ("常に、他の味方全ての防御力を＋１する", "Always: give all other allies +1 defence"),
        (
            "自分のターンの終わり：ｻｲｺﾛを振る。＋１、０が出たら、駒を1枚引く。使わなくてもよい",
            "At turn end: you may roll the die: on +1 or 0 (draw 1)",
        ),
    ],
)
def test_japanese_is_read_as_people_type_it(typed, english):
    assert parse_ability(typed) == parse_ability(english)


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("On deploy: drow 1", '"drow" is not understood there; did you mean "draw"?'),
        ("On deploy: draw", "the effect stops short; next could come a number"),
        ("draw 1", "next could come always, at, on, once or when"),
        ("On deploy: roll the die: on +3 (draw 1)", '"+3" is no face of the die'),
        ("Always: stop all enemies within 1 within 2 moving", "said twice"),
        ("On deploy: " + "roll the die: on 0 (" * 9, "at most 8 deep"),
        ("On deploy: draw 1" + ", then draw 1" * 200, "at most 600 words"),
        ("出陣したとき、駒を1枚ひく", '"ひく" is not understood there; next could come 引く'),
        ("出陣したとき、敵1体に", "the effect stops short; next could come a number"),
        ("出陣したとき、" + "サイコロをふる。0が出たら（" * 9, "at most 8 deep"),
    ],
)
def test_a_mistake_is_named_with_its_mend(text, mend):
    with pytest.raises(KemonokeError) as refusal:
        parse_ability(text)
    assert mend in str(refusal.value)


EXAMPLES = [
    (parse_ability, "いつも 「x」 という 味方 すべて （王将もふくむ） の攻撃力を +1 する"),
    (parse_script, "ふたりの 陣営 が同じ なら （ あなた の手札 すべて を捨てる ）"),
    (parse_ability, 'On a hit: roll the die: on 0 ( heal one ally named "x" by 1 ) , then draw 1'),
    (
        parse_script,
        'Choose two players . If their teams match ( mark you with "x" ) otherwise ( shield them )',
    ),
]


@pytest.mark.parametrize(("parse", "example"), EXAMPLES)
@given(data=st.data())
def test_damaged_text_is_read_or_refused_and_never_crashes(parse, example, data):
    words = example.split()
    at = data.draw(st.integers(0, len(words) - 1))
    words[at] = data.draw(st.sampled_from(words) | st.text(max_size=4))
    try:
        outcome = parse(" ".join(words)).effects
    except KemonokeError as error:
        outcome = error.problems
    assert outcome
