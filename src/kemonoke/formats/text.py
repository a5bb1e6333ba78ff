"""Turns a file's bytes into text, and normalises typed text."""

import codecs
import math
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized, Message
from kemonoke.core.messages import quoted, use_one_of

MAX_BYTES = 20_000_000
# Windows-1252 is only ever chosen by the user: short Japanese files are often mistaken for it.
_GUESSED = ("utf-8", "utf-16", "cp932")
# Almost any bytes are valid UTF-16, but only UTF-16 has many zero bytes.
_GUESSED_WITH_ZEROS = ("utf-16", "utf-16-le", "utf-16-be")
_SUPERSETS = {"ascii": "utf-8", "shift_jis": "cp932"}
_SPACES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\u2060\ufeff"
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


def likely_encodings(data: bytes, among: Sequence[str]) -> list[str]:
    """Those in which the bytes are text, the likeliest first."""
    from charset_normalizer import from_bytes  # Imported late, so that the library loads quickly.

    # Rare kanji and symbols are normal in names, so no text is too odd to count.
    found = from_bytes(data, cp_isolation=[*among], threshold=math.inf, preemptive_behaviour=False)
    # Other text is hardly ever valid UTF-8, yet the library may rank it below a misreading.
    return sorted((encoding_named(each.encoding) for each in found), key=lambda e: e != "utf-8")


def encoding_of(data: bytes) -> str:
    """A guess, which must be shown to the user unless it is Unicode."""
    among = _GUESSED_WITH_ZEROS if data.count(0) > len(data) / 20 else _GUESSED
    for encoding in likely_encodings(data, among):
        return encoding
    raise _not_text(Localized("UTF-8、UTF-16、CP932", "UTF-8, UTF-16 or CP932"))


def encoding_named(name: str) -> str:
    """Its standard name.

    >>> encoding_named("Windows-1252"), encoding_named("Shift_JIS")
    ('cp1252', 'cp932')
    """
    try:
        "a".encode(name)  # Python also has codecs that are not for text, such as base64.
        standard = codecs.lookup(name).name
    except (LookupError, ValueError, TypeError):
        problem = Localized("{name} という文字コードはありません", "{name} is no encoding")
        examples = use_one_of(["utf-8", "utf-16", "cp932", "windows-1252"])
        raise KemonokeError(problem.format(name=quoted(name)) + examples) from None
    return _SUPERSETS.get(standard, standard)


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf-")


def decode(data: bytes, encoding: str | None = None) -> str:
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise _not_text(encoding.upper()) from None
    if "\0" in text:
        raise _not_text(encoding.upper())
    # Ctrl-Z ends files written by some old Windows programs.
    return composed(text.lstrip("\ufeff").rstrip("\x1a"))


def _not_text(encodings: Message) -> KemonokeError:
    problem = Localized(
        "{names} のテキストではありません。文字コードを選ぶか、「CSV UTF-8」で保存してください",
        "it is not text in {names}; choose its encoding, or save it as CSV UTF-8",
    )
    return KemonokeError(problem.format(names=encodings))


def composed(text: str) -> str:
    return _ALL_BUT_VARIANT_KANJI.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def trimmed(text: str) -> str:
    """Strips spaces, zero-width ones included, and makes no-break spaces plain."""
    return text.replace("\xa0", " ").strip(_SPACES)


def folded(text: str) -> str:
    """A keyword, whatever its case, width and spacing.

    >>> folded(" Ｎａｍｅ＿ＥＮ ") == folded("name en")
    True
    """
    plain = unicodedata.normalize("NFKC", trimmed(text)).casefold()
    return "".join(char for char in plain if not char.isspace() and char not in "_-")
