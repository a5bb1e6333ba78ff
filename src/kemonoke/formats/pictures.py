"""Owners' pictures. Each is made small, and named by its content, so a name never changes."""

import io
import re
import sys
import warnings
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized

if TYPE_CHECKING:
    from PIL import Image

MAX_PIXELS: Final = 60_000_000
SIDE: Final = 480
# A set with the most pictures, each this large, still fits in one upload.
MAX_STORED_BYTES: Final = 46_000
MAX_PICTURES: Final = 400
STORED_NAME: Final = re.compile(r"[0-9a-f]{32}\.webp")
_SIGNATURES: Final = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_NO_PICTURE: Final = Localized(
    "PNG、JPEG、WebP の絵として読めません", "it is not a whole PNG, JPEG or WebP picture"
)


def is_picture_file(name: str) -> bool:
    return name.lower().endswith((".png", ".jpg", ".jpeg", ".webp"))


def stored_picture(data: bytes) -> tuple[str, bytes]:
    """A name, and the picture as a small WebP without metadata. One of ours stays as it is."""
    # Pillow has no WebAssembly build. A browser shows a picture whatever its name says.
    data = _unchanged(data) if sys.platform == "emscripten" else _small_webp(data)
    return f"{sha256(data).hexdigest()[:32]}.webp", data


def _unchanged(data: bytes) -> bytes:
    if not _SIGNATURES.match(data):
        raise KemonokeError(_NO_PICTURE)
    return data


def _small_webp(data: bytes) -> bytes:
    from PIL import Image, ImageOps  # Imported late, so that the library loads quickly.

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            is_ready = (
                (image.format, getattr(image, "n_frames", 1)) == ("WEBP", 1)
                and max(image.size) <= SIDE
                and len(data) <= MAX_STORED_BYTES
                and image.info.keys().isdisjoint(("exif", "xmp"))
            )
            small = _with_smooth_colours(image)
            small.thumbnail((SIDE, SIDE))
            upright = _as_srgb(ImageOps.exif_transpose(small))
    except Image.DecompressionBombError:
        megapixels = MAX_PIXELS // 1_000_000
        raise KemonokeError(
            Localized(
                f"絵は{megapixels}メガピクセルまでです",
                f"a picture has at most {megapixels} megapixels",
            )
        ) from None
    except Exception:  # noqa: BLE001 (each decoder fails in its own ways)
        raise KemonokeError(_NO_PICTURE) from None
    while not is_ready:
        file = io.BytesIO()
        upright.save(file, "WEBP", quality=80)
        data, is_ready = file.getvalue(), file.tell() <= MAX_STORED_BYTES
        upright.thumbnail((max(upright.size) * 5 // 6,) * 2)
    return data


def _with_smooth_colours(image: "Image.Image") -> "Image.Image":
    """In a mode whose pixels can be averaged. Pillow shrinks the others by dropping pixels."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I"):
        # Pillow's own conversion would clip 16-bit greys to white.
        deep, levels = image.convert("I"), range(1 << 16)
        grey = deep.point([level >> 8 for level in levels], "L")
        grey.putalpha(deep.point([0 if level == clear else 255 for level in levels], "L"))
        grey.info = {key: value for key, value in image.info.items() if key != "transparency"}
        return grey
    return image.convert("RGBA") if image.mode in ("1", "P", "PA") or clear is not None else image


def _as_srgb(image: "Image.Image") -> "Image.Image":
    """A phone's photo or a printer's file has a colour profile, which the stored picture lacks."""
    from PIL import ImageCms

    plain = image.convert("RGBA")
    if profile := image.info.get("icc_profile"):
        colours = image.convert({"RGBA": "RGB", "LA": "L"}.get(image.mode, image.mode))
        # Viewers also ignore a profile that is damaged or does not fit.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            if exact := ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            ):
                exact.putalpha(plain.getchannel("A"))
                return exact
    return plain
