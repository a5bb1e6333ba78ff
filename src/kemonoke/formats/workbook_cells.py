"""A workbook's cell as its owner sees it, which is not always what the file stores."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, Final

from kemonoke.core.localized import Localized
from kemonoke.core.messages import quoted

_ESCAPE: Final = "_x([0-9A-Fa-f]{4})_"
_NEEDS_ESCAPE: Final = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
# In a number format: quoted or escaped text, a colour or padding, the digits, any other character.
_FORMAT_PART: Final = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<digits>(?i:general)|[#0](?:[#0,]*[#0])?(?:\.[#0]+)?)|(?P<plain>.)"
)
_ROUNDING: Final = Context(prec=400, rounding=ROUND_HALF_UP)


def escaped(text: str) -> str:
    r"""A workbook holds what XML cannot as `_xHHHH_`.

    >>> escaped("a\r_x0041_")
    'a_x000D__x005F_x0041_'
    """
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescaped(text: str) -> str:
    units = re.sub(_ESCAPE, lambda found: chr(int(found[1], 16)), text)
    # An emoji may be escaped as the two halves of its UTF-16 form.
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def with_escapes_kept(shared_strings: bytes) -> bytes:
    """openpyxl deletes each `x005F_` from shared strings, so it is given another spelling."""
    return re.sub(
        f"{_ESCAPE}|x005F_".encode(),
        lambda found: found[0].lower() if found[1] else b"_x0078_005F_",
        shared_strings,
    )


def shown(cell: Any, *, formatted: bool = True) -> str:
    match cell.value:
        case None:
            return ""
        case bool(value):
            return str(value).upper()
        case int(value) | float(value):
            return number_text(value, cell.number_format if formatted else "General")
    return unescaped(str(cell.value))


def number_text(value: float, number_format: str) -> str:
    """A format with fractions, exponents or conditions is taken for General.

    >>> [number_text(7, each) for each in ("General", "000", '"No."00', "0.0%", "#,##0_ ")]
    ['7', '007', 'No.07', '700.0%', '7']
    """
    parts = list(_FORMAT_PART.finditer(number_format.split(";")[0]))
    plain = "".join(part["plain"] or "" for part in parts)
    patterns = [part["digits"] for part in parts if part["digits"]]
    if len(patterns) != 1 or value < 0 or re.search("[?/Ee@]", plain) or "[<" in number_format:
        return _digits(value, "General")
    digits = _digits(value * 100 ** ("%" in plain), patterns[0])
    return "".join(
        digits if part["digits"] else "".join(filter(None, part.groups())) for part in parts
    )


def _digits(value: float, pattern: str) -> str:
    # A spreadsheet keeps 15 significant digits, which hides the errors of binary fractions.
    number = Decimal(f"{value:.15g}")
    if pattern.lower() == "general":
        return f"{number:f}"
    whole, _, fraction = pattern.partition(".")
    rounded = _ROUNDING.quantize(number, Decimal(10) ** -len(fraction))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.lstrip("0").zfill(whole.count("0")) + (f".{after}" if fraction else "")


def flaw_of(cell: Any, source: Any) -> Localized | None:
    """Why the cell cannot be read. `source` is the same cell with its formula, if there are any."""
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return Localized(
            "日付になっています。セルの書式を「文字列」にして入れ直してください",
            "it has become a date; format the cell as text and type it again",
        )
    if cell.data_type == "e":
        return Localized(
            f"エラー {cell.value} になっています", f"it holds the error {quoted(cell.value)}"
        )
    if source and source.data_type == "f" and cell.value is None and cell.data_type == "n":
        return Localized(
            "数式の結果が保存されていません。表計算ソフトで開いて保存し直してください",
            "its formula has no saved result; open the workbook and save it again",
        )
    return None
