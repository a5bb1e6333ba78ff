import re
import unicodedata
from contextlib import suppress
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kemonoke import KemonokeError, loading
from kemonoke.core.serialization import from_json, to_json
from kemonoke.formats.text import decode
from kemonoke.games.kemono.cards.set_format import built_in_cards, read_card_set
from kemonoke.games.tsumi.cards.set_format import built_in_tiles, read_tile_set

SHEET = """\
id,kind,name,tribe,level,move,steps,promotes_from,skill
a,yokai,髙天狗①,brave,2,jump,2,,On deploy: draw 1
b,yokai,がしゃ,eerie,4,walk,1,髙天狗①,
k,king,王,,,,,,Draw 2
"""
JAPANESE = """\
スキル,名前,ＩＤ,種類,種族,レベル,移動,移動力,出陣条件,メモ
ON DEPLOY: DRAW １,　髙天狗①　,a,妖怪,ｲｻﾏｼ族,２,とぶ,2.0,,好き
,がしゃ,b,妖怪,ブキミー,4,歩,1,髙天狗①,
draw 2 tiles.,王,k,王将,,,,,,
"""
BOX = (files("kemonoke.games.kemono.cards") / "sets" / "box.csv").read_text("utf-8")
SAVED = {
    "UTF-8 with a BOM": SHEET.encode("utf-8-sig"),
    "CP932 with CRLF": SHEET.replace("\n", "\r\n").encode("cp932"),
    "UTF-16 with tabs": SHEET.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a BOM": SHEET.encode("utf-16-le"),
    "semicolons and CR": SHEET.replace(",", ";").replace("\n", "\r").encode(),
    "decomposed marks": unicodedata.normalize("NFD", SHEET).encode(),
    "a title and empty rows": ("My tiles,,\n\n" + SHEET.replace("\n", "\n,,,\n")).encode(),
    "formatted numbers": SHEET.replace(",4,", ",4.00E+00,").replace(",2,", ',"2,0",').encode(),
    "no-break spaces": SHEET.replace(" ", "\xa0").encode(),
    "typed in Japanese": JAPANESE.encode("cp932"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_set_reads_the_same_however_it_was_saved(how):
    tiles = read_tile_set(decode(SAVED[how])).tiles
    assert tiles == read_tile_set(SHEET).tiles
    assert (tiles[0].name, tiles[0].level, tiles[1].promotes_from) == ("髙天狗①", 2, "髙天狗①")


def test_a_stray_zero_byte_is_not_taken_for_utf_16():
    assert "not text in UTF-8" in problems(decode, b"3 kappa\0" + b"\n3 kyubi" * 9)[0]


def problems(read, text):
    with pytest.raises(KemonokeError) as refusal:
        read(text)
    return refusal.value.problems


def test_every_problem_is_listed_by_its_row_and_its_heading():
    sheet = "題\n" + JAPANESE.replace("とぶ", "はしる").replace(",4,", ",12,")
    assert problems(read_tile_set, sheet) == (
        'row 3, 移動: "はしる" is not a way of moving; use 歩, 斜 or 跳',
        "row 4, レベル: 12 is out of range; use 1 to 9",
    )


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("b,yokai", "a,yokai", 'row 3, id: "a" is already the id of an earlier card'),
        ("b,yokai", "b c,yokai", 'row 3, id: "b c" is no id'),
        ("b,yokai", ",yokai", "row 3, id: every card needs this"),
        (
            "k,king",
            "k,queen",
            'row 4, kind: "queen" is not a kind of tile; use yokai, king or deck',
        ),
        ("jump,2", "jump,1", "row 2, steps: a jumper has at least 2 steps"),
        ("eerie,4", "eerie,", "row 3, level: a yokai needs this"),
        ("eerie,4", "eery,4", 'row 3, tribe: "eery" is not a tribe; did you mean "eerie"?'),
        ("eerie,4", "eerie,4.5", 'row 3, level: "4.5" is not a whole number'),
        ("王,,", "王,brave,", "row 4, tribe: a king tile has none"),
        ("1,髙天狗①", "1,高天狗①", 'no yokai is named "高天狗①"; did you mean "髙天狗①"?'),
        (",skill", ",skil", 'row 1: "skil" is no column; did you mean "skill"?'),
        (",skill", ",level", 'row 1, level: "level" is this column again'),
        ("draw 1", "draw 1, then draw 1", "row 2: it has more cells than the header"),
        ("がしゃ", '"がしゃ', "row 3: check its quotation marks"),
        ("id,kind", "no,kind", "no header row was found"),
        ("Draw 2", "Heal this yokai by 1", '"this yokai" is not on the board at that time'),
        ("draw 1", "push the target by 1", '"the target" is only known on attacking'),
        ("draw 1", "give this yokai +1 attack", "say how long it lasts"),
        ("On deploy", "Always", '"Always" can only give, stop or reroll'),
        ("draw 1", "heal the enemy king by 1", "only damage and attacks can reach a king"),
    ],
)
def test_a_wrong_tile_is_one_problem(right, wrong, problem):
    [found] = problems(read_tile_set, SHEET.replace(right, wrong))
    assert problem in found


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("cow,rock,silver", "cow,rock,gold", "row 4, medal: it ties with raccoon-rock"),
        ("fennec,none", "fennec,absolute", "row 10, sign: only a raccoon can be absolute"),
        ("bronze,6,3", "bronze,2,3", "row 5, copies: each table size may use 0 to 2"),
        ("Choose one player. ", "", 'row 19, effect: "them" is nobody'),
        (
            "of your choice from the centre.,stand-in\nsn",
            "of their choice from the centre.,\nsn",
            "nobody holds the centre",
        ),
        ("Mark their sign", "Mark their smell", 'row 12, effect: "smell" is not understood'),
    ],
)
def test_a_wrong_kemono_card_is_one_problem(right, wrong, problem):
    [found] = problems(read_card_set, BOX.replace(right, wrong))
    assert problem in found


def test_an_owner_can_correct_the_medals(tmp_path):
    path = tmp_path / "box.csv"
    path.write_text(
        re.sub("(cow,rock),silver", r"\1,gold", BOX.replace("rock,gold", "rock,silver")), "utf-8"
    )
    game = loading.load("kemono", set=path, players=3)
    state = game.new_state()
    for card in ("raccoon-rock", "cow-rock"):
        state.apply(-1, game.parse_action(f"deal {card}"))
    assert state.view(0).identity.role == "cow"


@pytest.mark.parametrize("cards", [built_in_cards(), built_in_tiles()], ids=["kemono", "tsumi"])
def test_a_stored_set_comes_back_the_same(cards):
    assert from_json(type(cards), to_json(cards)) == cards


@pytest.mark.parametrize(
    ("read", "text"), [(read_tile_set, SHEET), (read_card_set, BOX)], ids=["tsumi", "kemono"]
)
@given(at=st.floats(0, 1), cut=st.integers(0, 8), junk=st.binary(max_size=4))
def test_a_damaged_file_is_refused_or_playable(read, text, at, cut, junk):
    data = text.encode()
    place = int(at * len(data))
    with suppress(KemonokeError):
        assert not list(read(decode(data[:place] + junk + data[place + cut :])).problems())
