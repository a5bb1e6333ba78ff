"""Reads a text file in any encoding that we support, and normalises typed text."""

import codecs
import re
import unicodedata
from pathlib import Path

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized

MAX_BYTES = 20_000_000
# Normalising would turn CP932's own forms of some kanji, common in names, into others.
_ALL_BUT_VARIANT_KANJI = re.compile("[^\uf900-\ufaff]+")


def read_bytes(path: Path) -> bytes:
    """Its errors do not name the file; the caller adds that."""
    try:
        if path.exists() and not path.is_file():
            raise KemonokeError("this is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KemonokeError(f"cannot read it: {error.strerror}") from None
    except ValueError:
        raise KemonokeError("this is not a file's name") from None
    if len(data) > MAX_BYTES:
        raise KemonokeError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    return data


def decode(data: bytes) -> str:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise KemonokeError(
            Localized(
                "古い形式か、パスワードつきのブックです。xlsx か CSV で保存してください",
                "this is an old or password-protected workbook; save it as xlsx or CSV",
            )
        )
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # Ctrl-Z ends files written by some old Windows programs.
            return composed(text.lstrip("\ufeff").rstrip("\x1a"))
    raise KemonokeError(
        Localized(
            "UTF-8、UTF-16、CP932 のテキストではありません。「CSV UTF-8」で保存してください",
            "it is not text in UTF-8, UTF-16 or CP932; save it as CSV UTF-8",
        )
    )


def composed(text: str) -> str:
    return _ALL_BUT_VARIANT_KANJI.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if data.startswith(codecs.BOM_UTF8):
        return ("utf-8",)
    if data.count(0) > len(data) / 20:  # In UTF-16, half of each ASCII character is a zero.
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp932")


def trimmed(text: str) -> str:
    """Strips spaces, zero-width ones included, and makes no-break spaces plain."""
    return text.replace("\xa0", " ").strip().strip("\u200b\u2060\ufeff").strip()


def folded(text: str) -> str:
    """A keyword, whatever its case, width and spacing.

    >>> folded(" Ｎａｍｅ＿ＥＮ ") == folded("name en")
    True
    """
    plain = unicodedata.normalize("NFKC", trimmed(text)).casefold()
    return "".join(char for char in plain if not char.isspace() and char not in "_-")
