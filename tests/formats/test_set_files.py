import csv
import datetime
import io
import re
import zipfile
from contextlib import suppress
from dataclasses import replace
from random import Random

import openpyxl
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from kemonoke import KemonokeError, catalog, loading
from kemonoke.formats.set_files import contents_of, round_trip
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet
from kemonoke.games.tsumi.definition import TSUMI
from tests.support import inventions
from tests.support.set_files import file_of, passed_over, read
from tests.support.workbooks import (
    BOOK,
    HEADER,
    KAPPA,
    PAST_THE_LIMITS,
    with_sheet_changed,
    workbook,
    zipped,
)

FORMATS = ("csv", "tsv", "xlsx", "zip")


def refusal(data):
    with pytest.raises(KemonokeError) as raised:
        read(data)
    return raised.value


def problems(data):
    return refusal(data).problems


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("form", FORMATS)
def test_export_then_import_gives_the_same_set(form, language):
    rng = Random(0)
    invented = replace(inventions.card_set(rng), roles=inventions.role_cards(rng))
    ours = (built_in_tiles(), built_in_cards())
    for cards in (*ours, inventions.tile_set(rng), invented):
        assert read(file_of(cards, form, language, {})) == cards


awkward = st.text(st.sampled_from("=+-@＝'\",;\t\n 　#N/A1あ神゙_x"), min_size=1, max_size=8)


@settings(max_examples=40)
@given(awkward, awkward, st.sampled_from(FORMATS))
def test_any_text_that_a_card_may_hold_comes_back(name, printed, form):
    try:
        cards = round_trip(TSUMI.sets, TileSet((Tile("k", "king", name, printed=printed),)))
    except KemonokeError:
        reject()
    assert read(file_of(cards, form, "ja", {})) == cards


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "'=1", "#N/A"])
def test_exported_text_is_never_a_formula(text):
    cards = TileSet((Tile("k", "king", text, printed=text),))
    _, cells = csv.reader(io.StringIO(file_of(cards, "csv", "en", {}).decode("utf-8-sig")))
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "＝"))]
    book = openpyxl.load_workbook(io.BytesIO(file_of(cards, "xlsx", "en", {})))
    assert {cell.data_type for cell in book.active[2] if cell.value} == {"s"}
    assert {read(file_of(cards, form, "en", {})) for form in FORMATS} == {cards}


def test_japanese_excels_own_characters_are_kept():
    name = "髙﨑\ufa19①Ⅲ㈱～"
    assert read(f"ID,種類,名前\r\nk,王将,{name}\r\n".encode("cp932")).tiles[0].name == name


def test_a_workbook_may_have_a_title_notes_and_dates_of_its_own():
    dated = [*KAPPA, datetime.date(2015, 3, 21)]
    [tile] = read(workbook([["notes"]], [["My tiles"], [], HEADER, [], dated])).tiles
    assert (tile.name, tile.level, tile.steps) == ("河童", 2, 2)


def test_a_formula_is_read_as_its_saved_result():
    data = workbook([HEADER, [*KAPPA[:4], "=1+2", *KAPPA[5:]]])
    assert "row 2, level: its formula has no saved result" in problems(data)[0]
    empty = re.search(
        rb"<v ?/>|<v></v>", zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet2.xml")
    )[0]
    assert read(with_sheet_changed(data, empty, b"<v>3</v>")).tiles[0].level == 3


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (
            workbook([HEADER, [datetime.date(2026, 1, 2), *KAPPA[1:]]]),
            "row 2, id: it has become a date",
        ),
        (workbook([HEADER, [*KAPPA[:2], "#REF!", *KAPPA[3:]]]), "row 2, name: it holds the error"),
        (workbook([["題"], [], HEADER, KAPPA[:4]]), "row 4, level: a yokai needs this"),
        (workbook([HEADER, KAPPA], [HEADER, KAPPA]), "put them all on one sheet"),
        (workbook([["notes"]]), "no header row"),
        (workbook([HEADER, KAPPA])[:-30], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "save it as xlsx or CSV"),
        (zipped({"a.csv": "", "b.csv": ""}), "one CSV, TSV or xlsx table, not 2"),
        (
            b"id,kind,name,tiles\nk,king,K,\nd,deck,D,2 k; 1 q",
            'row 3, tiles: line 1: "q" is no card',
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_wrong_or_ambiguous_is_refused_in_both_languages(data, problem):
    found = refusal(data).messages[0]
    assert problem in found.en
    assert re.search("[ぁ-ん]", found.ja)


@pytest.mark.parametrize("limit", PAST_THE_LIMITS)
def test_a_file_past_a_limit_is_refused_with_that_limit(limit):
    assert limit in " ".join(problems(PAST_THE_LIMITS[limit]()))


def test_an_archive_that_understates_its_size_is_not_unpacked_past_it():
    data = bytearray(zipped({"a.csv": bytes(50_000_000)}))
    size_at = data.index(b"PK\x01\x02") + 24
    data[size_at : size_at + 4] = (1000).to_bytes(4, "little")
    assert "damaged" in problems(bytes(data))[0]


def test_an_archive_from_a_mac_or_from_windows_gives_its_pictures_by_name():
    data = zipped(
        {"組/表.csv": "id,kind,name\nk,king,K", "__MACOSX/._表.csv": "", "e/XXXX.JPG": "x"}
    )
    contents = contents_of(data.replace(b"XXXX", "河童".encode("cp932")), catalog.set_formats())
    assert [(file.path, file.data) for file in contents.files] == [("e/河童.JPG", b"x")]


SHEET_XML = zipfile.ZipFile(io.BytesIO(BOOK)).read("xl/worksheets/sheet2.xml")


@pytest.mark.parametrize(
    "whole", [BOOK, zipped({"a.xlsx": BOOK}), SHEET_XML], ids=["xlsx", "zip", "xml"]
)
@given(at=st.floats(0, 1), cut=st.integers(0, 8), junk=st.binary(max_size=4))
def test_a_damaged_workbook_is_refused_or_playable(whole, at, cut, junk):
    place = int(at * len(whole))
    data = whole[:place] + junk + whole[place + cut :]
    with suppress(KemonokeError):
        cards = read(with_sheet_changed(BOOK, whole, data) if whole is SHEET_XML else data)
        assert not list(cards.problems())


@pytest.mark.parametrize("form", FORMATS)
def test_load_takes_set_files_and_deck_files(tmp_path, form):
    tiles = inventions.tile_set(Random(0))
    (path := tmp_path / f"set.{form}").write_bytes(file_of(tiles, form, "ja", {}))
    (deck := tmp_path / "deck.txt").write_bytes(
        "3 妖0\n妖1×3\n３　y2;y3 x3\n王0\n王1\n王2".encode("cp932")
    )
    game = loading.load("tsumi", set=path, decks=[str(deck), "all"])
    assert game.options["decks"][0][:4] == ("y0", "y0", "y0", "y1")
    assert game.new_state().playout(0) > 0


def test_load_takes_a_role_deck_and_names_the_file_that_is_wrong(tmp_path):
    (deck := tmp_path / "deck.txt").write_text("6 市民【チョキ】\n3 citizen-rock", "utf-8")
    assert loading.load("kemono", players=3, deck=deck).options["deck"][0] == "citizen-scissors"
    with pytest.raises(KemonokeError, match=r"deck\.txt, line 1: .* is no card of the set"):
        loading.load("tsumi", decks=[deck, None])


@pytest.mark.parametrize("heading", ["effect", "効果"])
def test_a_tiles_ability_may_stand_under_the_heading_effect(heading):
    table = "id,kind,name,tribe,level,move,steps,{}\na,yokai,A,brave,1,walk,1,On deploy: draw 1"
    cards = read(table.format(heading).encode())
    assert cards == read(table.format("skill").encode())
    assert cards.tiles[0].skill is not None


def test_titles_and_columns_that_were_not_read_are_named():
    table = "My set\nid,kind,name,skill,effect,empty\nk,king,K,,shiny,"
    assert passed_over(table.encode()) == [
        'row 1, above the header: "My set"',
        'the column "effect"',
    ]
