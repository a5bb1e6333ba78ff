"""Owners' pictures. Each is made small, and named by its content, so a name never changes."""

import io
import re
import warnings
from hashlib import sha256
from typing import Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized

MAX_PIXELS: Final = 60_000_000
SIDE: Final = 480
# A set with the most pictures, each this large, still fits in one upload.
MAX_STORED_BYTES: Final = 46_000
MAX_PICTURES: Final = 400
STORED_NAME: Final = re.compile(r"[0-9a-f]{32}\.webp")


def is_picture_file(name: str) -> bool:
    return name.lower().endswith((".png", ".jpg", ".jpeg", ".webp"))


def stored_picture(data: bytes) -> tuple[str, bytes]:
    """A name, and the picture as a small WebP without metadata. One of ours stays as it is."""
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
            image.thumbnail((SIDE, SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        megapixels = MAX_PIXELS // 1_000_000
        raise KemonokeError(
            Localized(
                f"絵は{megapixels}メガピクセルまでです",
                f"a picture has at most {megapixels} megapixels",
            )
        ) from None
    except Exception:  # noqa: BLE001 (each decoder fails in its own ways)
        raise KemonokeError(
            Localized(
                "PNG、JPEG、WebP の絵として読めません",
                "it is not a whole PNG, JPEG or WebP picture",
            )
        ) from None
    while not is_ready:
        file = io.BytesIO()
        upright.save(file, "WEBP", quality=80)
        data, is_ready = file.getvalue(), file.tell() <= MAX_STORED_BYTES
        upright.thumbnail((max(upright.size) * 5 // 6,) * 2)
    return f"{sha256(data).hexdigest()[:32]}.webp", data
