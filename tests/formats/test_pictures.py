import io

import pytest
from PIL import Image, ImageCms, ImageStat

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


def kept_as(image, form="PNG", **saving):
    file = io.BytesIO()
    image.save(file, form, **saving)
    return Image.open(io.BytesIO(stored_picture(file.getvalue())[1])).convert("RGBA")


def mean(image):
    return ImageStat.Stat(image).mean


@pytest.mark.parametrize("mode", ["1", "P", "L", "LA", "RGB", "RGBA", "I;16", "CMYK"])
def test_thin_lines_stay_in_a_picture_of_any_mode(mode):
    lined = Image.new("L", (4 * SIDE, 4 * SIDE), 255)
    for x in range(0, lined.width, 4):
        lined.paste(0, (x, 0, x + 1, lined.height))
    if mode == "I;16":
        lined = lined.convert("I").point(lambda level: level * 257)
    kept = kept_as(lined.convert(mode), "JPEG" if mode == "CMYK" else "PNG")
    assert mean(kept) == pytest.approx([191, 191, 191, 255], abs=5)


def test_a_sixteen_bit_grey_stays_grey():
    assert mean(kept_as(Image.new("I;16", (9, 9), 0x8000)))[0] == pytest.approx(128, abs=2)


@pytest.mark.parametrize(("mode", "clear"), [("P", 0), ("L", 0), ("RGB", (0, 0, 0)), ("I;16", 0)])
def test_a_transparent_colour_stays_transparent(mode, clear):
    assert mean(kept_as(Image.new(mode, (999, 999)), transparency=clear))[3] == 0


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    kept = kept_as(Image.new("RGB", (9, 9), "red"), icc_profile=swapped)
    assert mean(kept) == pytest.approx([0, 0, 255, 255], abs=5)
