"""A card's text states all that the engine enforces, and the shorter wording means the same."""

import json
from dataclasses import astuple
from pathlib import Path

import pytest

from kemonoke import KemonokeError, load
from kemonoke.core.serialization import from_json
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.text.card_text import skill_text
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.games.tsumi.text.card_text import ability_text

# Texts that use every word of the first release, each with the effect that it read them as.
SHORT_WORDINGS = Path(__file__).parents[1] / "cases" / "short-wordings.jsonl"


def parse_skill(text):
    return parse_script(text, {"フェネック": "fennec"})


def test_the_short_wordings_are_read_as_they_always_were():
    for case in map(json.loads, SHORT_WORDINGS.read_text("utf-8").splitlines()):
        for text in case["texts"]:
            read = (parse_ability if case["game"] == "tsumi" else parse_skill)(text)
            assert read == from_json(type(read), json.dumps(case["effect"])), text


def test_rampage_gives_its_range_and_dream_eater_its_tile():
    tiles = {tile.id: tile for tile in load("tsumi").guide().tiles}
    assert astuple(tiles["shuten-doji"].special.text) == (
        "敵すべてを射程1・追加ダメージ1で攻撃する（王将にも届く）。",
        "Attack all enemies with range 1 and 1 extra damage, king included.",
    )
    assert astuple(tiles["baku"].special.text) == (
        "手元の王将駒を1枚、王将に戻す（王将は3枚まで）。",
        "Restore 1 king tile from your hand, up to three in all.",
    )


@pytest.mark.parametrize(
    ("typed", "when", "japanese", "english"),
    [
        ("attack all yokai", "special", "味方はのぞく", "allies excluded"),
        ("heal one ally by 1", "special", "持ち主の手元の駒で", "from the owner's hand"),
        ("heal one ally by 1", "special", "レベルまで", "never above level"),
        ("push one enemy by 2", "special", "ぶつかると止まる", "stopping if blocked"),
        ("pull one enemy by 2", "special", "ぶつかると止まる", "stopping if blocked"),
        ("return one enemy to hand", "special", "下の駒ごと持ち主の", "owner's hand, buried tiles"),
        ("let one ally act again", "special", "移動と攻撃", "move and attack again"),
        ("revive 1", "special", "自分の気絶置場", "from your fainted pile to your hand"),
        ("place one ally on a square within 2", "special", "この妖怪から2", "of this yokai"),
        ("place one ally on a square within 2", "flip", "自分の王将から2", "of your king"),
        ("place one enemy on its deployment square", "flip", "持ち主の空いている", "owner's empty"),
        ("deal 1 damage to all enemies within 2", "flip", "自分の王将から2", "of your king"),
        ("stop one enemy attacking this turn", "flip", "必殺技もふくむ", "or using special moves"),
        ("give one enemy -1 range for good", "flip", "となりには届く", "never below one"),
        ("give one ally +1 steps for good", "flip", "場にいるあいだ", "while on the board"),
        ("Always: reroll hits on this yokai", None, "1回ふり直す", "once"),
        ("At turn start: draw 1", None, "自分のターン", "start of your turn"),
        ("At turn end: draw 1", None, "自分のターン", "end of your turn"),
        ("Once a turn: draw 1", None, "自分のターン", "on your turn"),
        ("When damaged: draw 1", None, "気絶しなかった", "without fainting"),
    ],
)
def test_a_tiles_text_states_the_limit(typed, when, japanese, english):
    text = ability_text(parse_ability(typed, when))
    assert japanese in text.ja
    assert english in text.en


def test_an_attack_says_that_it_reaches_the_king_only_if_it_does():
    picky = parse_ability("Attack one enemy of level 2", "special")
    assert "king" not in ability_text(picky).en
    told_to = parse_ability("Attack one enemy of level 2, king included", "special")
    assert told_to == parse_ability("Attack one enemy or king of level 2", "special")


@pytest.mark.parametrize(("origin", "when"), [("your king", "special"), ("this yokai", "flip")])
def test_a_distance_from_somewhere_else_is_refused(origin, when):
    with pytest.raises(KemonokeError, match="distances are counted from"):
        parse_ability(f"Deal 1 damage to one enemy within 2 of {origin}", when)


@pytest.mark.parametrize(
    ("typed", "japanese", "english"),
    [
        ("Mark their sign", "なければそう伝える", "announce that there is none"),
        ("Mark whether your team matches their team", "同じなら同じ極", "like poles if so"),
        ("Take 1 card of your choice from them", "すべて見てから", "after seeing all"),
        ("Take 1 card of your choice from the discards", "すべて見てから", "after seeing all"),
        ("Take 1 card of your choice from the centre", "ふせたまま", "face-down"),
        ("Give 1 random card from them to the centre", "中央の空き", "a gap in the centre"),
        ("Show all cards from them", "全員に見せる", "Show everyone"),
        ("Shuffle the cards of you and them", "配り直す", "deal them back"),
        ("Shield them", "このあとスキルの", "from later skills"),
        ("Make their ballot count 2", "牛の票は0票", "unless a cow casts it"),
        ("If their sign is rock (shield you)", "全員の前で", "Check openly"),
        ('Announce whether their card is "fennec"', "どれか", "one of their cards"),
        ("Announce whether your card matches their card", "どれか", "one of your cards"),
        ("Resolve this card by hand", "8回まで", "up to eight moves"),
    ],
)
def test_a_skills_text_states_the_limit(typed, japanese, english):
    text = skill_text(parse_skill(f"Choose one other player. {typed}"), {})
    assert japanese in text.ja
    assert english in text.en
