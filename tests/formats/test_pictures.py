import io

import pytest
from PIL import Image

from kemonoke import KemonokeError
from kemonoke.formats.pictures import MAX_STORED_BYTES, SIDE, STORED_NAME, stored_picture
from tests.support.pictures import noise, picture

ORIENTATION, GPS = 0x0112, 0x8825


@pytest.mark.parametrize("data", [*map(picture, ("PNG", "JPEG", "WEBP")), noise(900)], ids=len)
def test_a_picture_is_kept_small_and_keeping_it_again_changes_nothing(data):
    name, kept = stored_picture(data)
    assert STORED_NAME.fullmatch(name)
    assert len(kept) <= MAX_STORED_BYTES
    assert stored_picture(kept) == (name, kept)


def test_a_photo_is_turned_upright_and_loses_where_it_was_taken():
    notes = Image.Exif()
    notes[ORIENTATION], notes[GPS] = 6, {1: "N"}
    kept = Image.open(io.BytesIO(stored_picture(picture("JPEG", (2000, 1000), exif=notes))[1]))
    assert (kept.size, dict(kept.getexif())) == ((SIDE // 2, SIDE), {})


@pytest.mark.parametrize(
    "data",
    [b"<svg onload='x'/>", picture("GIF"), noise(99)[:9999], picture("WEBP")[:40], b""],
    ids=len,
)
def test_anything_else_is_refused(data):
    with pytest.raises(KemonokeError, match="not a whole PNG, JPEG or WebP"):
        stored_picture(data)


def test_a_picture_that_unpacks_huge_is_refused():
    file = io.BytesIO()
    Image.new("1", (9000, 9000)).save(file, "PNG")
    with pytest.raises(KemonokeError, match="at most 60 megapixels"):
        stored_picture(file.getvalue())
