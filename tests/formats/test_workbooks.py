"""A workbook's cell means what its owner sees in Excel, LibreOffice or Google Sheets."""

import pytest

from kemonoke import KemonokeError
from tests.support.set_files import passed_over, read
from tests.support.workbooks import (
    BOOK,
    HEADER,
    KAPPA,
    members,
    styled,
    with_shared_wording,
    with_sheet_changed,
    workbook,
    zipped,
)

YOKAI = ["id", "kind", "name", "tribe", "level", "move", "steps", "skill_name", "skill"]
DRAW = "On deploy: draw 1"


def yokai(card, *more):
    return [card, "yokai", card.upper(), "brave", 1, "walk", 1, *more]


@pytest.mark.parametrize(
    ("stored", "seen"),
    [
        ("<t>one_x000D_\ntwo</t>", "one\ntwo"),
        ("<t>one_x000a_two</t>", "one\ntwo"),
        ("<t>_x005F_x000D_</t>", "_x000D_"),
        ("<t>ax005F_b</t>", "ax005F_b"),
        ("<t>_xD83D__xDE00_</t>", "😀"),
        ("<r><t>ふつう</t></r><r><rPr><b/></rPr><t>太字</t></r>", "ふつう太字"),
        ('<t>河童</t><rPh sb="0" eb="2"><t>カッパ</t></rPh><phoneticPr fontId="1"/>', "河童"),
    ],
)
def test_text_is_read_without_its_escapes_styles_or_furigana(stored, seen):
    assert read(with_shared_wording(stored)).tiles[0].printed == seen


@pytest.mark.parametrize(
    ("value", "number_format", "seen"),
    [
        (7, "000", "007"),
        (7.0, "General", "7"),
        (7, '"No."00', "No.07"),
        (0.5, "0%", "50%"),
        (1.1, "0.00", "1.10"),
        (1234, "#,##0_);[Red](#,##0)", "1,234"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
    ],
)
def test_a_number_among_text_is_read_as_it_is_shown(value, number_format, seen):
    book = styled([["id", "kind", "name"], ["k", "king", value]], formats={"C2": number_format})
    assert read(book).tiles[0].name == seen


def test_a_level_is_its_number_whatever_its_format_adds():
    assert read(styled([HEADER, KAPPA], formats={"E2": '"Lv."0'})).tiles[0].level == 2


def test_a_cell_merged_over_two_tiles_counts_for_both():
    one, other = read(styled([YOKAI, yokai("a", None, DRAW), yokai("b")], ["I2:I3"])).tiles
    assert one.skill == other.skill is not None


def test_a_tile_two_rows_tall_is_one_tile():
    merged = [f"{column}2:{column}3" for column in "ABCDEFG"]
    tiles = read(styled([YOKAI, yokai("a"), [], yokai("b")], merged)).tiles
    assert [tile.id for tile in tiles] == ["a", "b"]


def test_a_count_merged_over_the_table_sizes_counts_for_each():
    header = ["id", "kind", "name", "role", "sign", "copies", "3p", "4p", "5p", "6p", "7p"]
    book = styled([header, ["c", "role", "C", "citizen", "rock", 9, 2, None, None, 3]], ["G2:I2"])
    assert read(book).roles[0].recommended == (2, 2, 2, 3, 0)


def test_text_merged_over_two_columns_is_the_first_ones_and_the_owner_is_told():
    book = styled([YOKAI, yokai("a", DRAW)], ["H2:I2"])
    assert (read(book).tiles[0].skill_name, read(book).tiles[0].skill) == (DRAW, None)
    assert passed_over(book) == [
        "row 2, skill: it is merged with the cell to its left, and so was read as empty"
    ]


def test_a_title_a_header_in_two_tiers_and_a_subheading_are_no_cards():
    upper = ["id", "kind", "name", "stats"]
    rows = [["My set"], upper, [None] * 3 + YOKAI[3:], ["The brave"], yokai("a")]
    book = styled(rows, ["A1:I1", "A2:A3", "B2:B3", "C2:C3", "D2:G2", "A4:I4"])
    assert [(tile.id, tile.level) for tile in read(book).tiles] == [("a", 1)]
    assert 'row 4, a subheading: "The brave"' in passed_over(book)


def test_other_sheets_and_columns_are_named_as_passed_over():
    book = workbook([["notes"]], [HEADER, [*KAPPA, "cute", "stray"]])
    assert passed_over(book) == [
        'the column "memo"',
        "column 9, which has no heading",
        'the sheet "Sheet1"',
    ]


def test_a_row_that_a_filter_hides_is_still_a_card():
    assert read(with_sheet_changed(BOOK, b'<row r="2"', b'<row hidden="1" r="2"')) == read(BOOK)


def test_empty_cells_that_are_only_formatted_are_not_counted_towards_the_limits():
    far = b'<row r="50000"><c r="ZZ50000" s="0"/></row></sheetData>'
    assert read(with_sheet_changed(BOOK, b"</sheetData>", far)) == read(BOOK)


def test_a_strict_open_xml_workbook_reads_as_any_other():
    def strict(xml):
        for name in (b"spreadsheetml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%b/2006/" % name
            xml = xml.replace(usual, b"http://purl.oclc.org/ooxml/%b/" % name)
        return xml

    assert read(zipped({name: strict(xml) for name, xml in members(BOOK).items()})) == read(BOOK)


ODS = zipped({"mimetype": "", "content.xml": "", "META-INF/manifest.xml": ""})


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (ODS, r"an OpenDocument \(.ods\) file"),
        (zipped({"cards.ods": ODS, "a.png": ""}), r"an OpenDocument \(.ods\) file"),
        (zipped({"Index/Document.iwa": ""}), "a Numbers file"),
        (
            zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}),
            r"a binary \(.xlsb\) workbook",
        ),
        (b"%PDF-1.7", "a PDF"),
        (b"<!DOCTYPE html><table>", "a web page or an XML file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named_with_the_way_to_save_it(data, kind):
    with pytest.raises(KemonokeError, match=f"this is {kind}; save it as xlsx or CSV"):
        read(data)
