"""Bytes become the text that their owner typed, and a guess is never silent."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import kemonoke
from kemonoke import KemonokeError
from kemonoke.formats.text import composed, decode
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support.set_files import WESTERN, WESTERN_NAME, file_of, uploaded


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\x1a\ufeff"), max_size=12))
@example("3 ’♪")
@example('{"id": "k", "name": "%ñ♪ññ"}')
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == composed(text)


def test_the_shortest_lists_in_cp932_are_read_right():
    lists = [f"3 {tile.name}" for tile in built_in_tiles().tiles]
    assert [decode(text.encode("cp932")) for text in lists] == lists


def test_a_guess_is_reported_and_the_owner_can_choose_another_encoding():
    assert uploaded(WESTERN).encoding == "cp932"
    chosen = uploaded(WESTERN, "Windows-1252")
    assert (chosen.encoding, chosen.cards.tiles[0].name) == ("cp1252", WESTERN_NAME)


@pytest.mark.parametrize(
    ("data", "encoding", "problem"),
    [
        (WESTERN, "utf-8", "it is not text in UTF-8; choose its encoding"),
        (WESTERN, "klingon", '"klingon" is no encoding; use utf-8'),
        (WESTERN, "base64", '"base64" is no encoding'),
        ("id,kind,name\nk,king,Café\n".encode("cp1252"), None, "choose its encoding"),
    ],
)
def test_text_that_does_not_fit_its_encoding_is_refused(data, encoding, problem):
    with pytest.raises(KemonokeError, match=problem):
        uploaded(data, encoding)


def test_load_names_a_guess_and_takes_an_encoding(tmp_path, caplog):
    path, text = (
        tmp_path / "set.csv",
        file_of(built_in_tiles(), "csv", "ja", {}).decode("utf-8-sig"),
    )
    path.write_bytes(text.encode("cp932"))
    guessed = kemonoke.load("tsumi", set=path)
    assert f"{path}: read as cp932" in caplog.text
    path.write_bytes(text.encode("euc-jp"))
    assert kemonoke.load("tsumi", set=path, encoding="euc-jp").guide() == guessed.guide()
