"""A zip of a table and its pictures, as owners make them."""

import struct
import unicodedata
import zipfile
import zlib

import pytest

from kemonoke import KemonokeError
from kemonoke.formats.pictures import stored_picture
from tests.support.pictures import picture
from tests.support.set_files import passed_over, uploaded
from tests.support.workbooks import zipped

RED, BLUE = picture(colour="red"), picture(colour="blue")


def table(cell):
    return f"id,kind,name,picture\nk,king,K,{cell}"


def has_the_red_picture(data):
    return uploaded(data).cards.tiles[0].picture == stored_picture(RED)[0]


@pytest.mark.parametrize(
    "cell",
    ["art/kappa.png", "art\\kappa.png", "./art/Kappa.PNG", "C:\\me\\art\\kappa.png", "art/kappa"],
)
def test_a_picture_is_found_by_its_path_though_another_has_its_name(cell):
    files = {"set/a.csv": table(cell), "set/old/kappa.png": BLUE, "set/art/kappa.png": RED}
    assert has_the_red_picture(zipped(files))
    assert passed_over(zipped(files)) == ['the file "set/old/kappa.png"']


def test_a_name_that_two_pictures_share_is_refused_with_both():
    with pytest.raises(KemonokeError, match=r'k.png: it could be "a/k.png" or "b/k.png"'):
        uploaded(zipped({"a.csv": table("k.png"), "a/k.png": RED, "b/k.png": BLUE}))


def with_unmarked_name(name, raw, extra=b""):
    """zipfile itself would mark any name that is not ASCII as UTF-8."""
    info = zipfile.ZipInfo("X" * len(raw))
    info.extra = extra
    return zipped({"a.csv": table(name), info: RED}).replace(b"X" * len(raw), raw)


# The second byte of ソ, 表 and 能 in CP932 is a backslash.
@pytest.mark.parametrize("name", ["河童.png", "絵/ソ表能.png", "ガ.png", "覚.png"])
def test_japanese_names_are_read_as_windows_and_macos_write_them(name):
    windows, mac = name.encode("cp932"), unicodedata.normalize("NFD", name).encode()
    in_unicode = struct.pack("<BL", 1, zlib.crc32(windows)) + name.encode()
    extra = struct.pack("<HH", 0x7075, len(in_unicode)) + in_unicode
    for raw, its_extra in ((windows, b""), (mac, b""), (windows, extra)):
        assert has_the_red_picture(with_unmarked_name(name, raw, its_extra))


def test_japanese_names_are_read_where_zipfile_takes_a_backslash_for_a_folder(monkeypatch):
    data = with_unmarked_name("ソ表能.png", "ソ表能.png".encode("cp932"))
    expected = stored_picture(RED)[0]
    with monkeypatch.context() as windows:
        windows.setattr("os.sep", "\\")
        cards = uploaded(data).cards
    assert cards.tiles[0].picture == expected


def test_deck_lists_and_notes_may_lie_beside_the_table():
    files = {"a.csv": table(""), "deck.csv": "K,1", "notes.txt": "", "Thumbs.db": ""}
    assert passed_over(zipped(files)) == ['the file "deck.csv"', 'the file "notes.txt"']


def test_a_picture_of_a_kind_that_cannot_be_used_is_named():
    assert passed_over(zipped({"a.csv": table("k.heic"), "k.heic": "x"})) == [
        '"k.heic", the picture of K, which is no PNG, JPEG or WebP file',
        'the file "k.heic"',
    ]
