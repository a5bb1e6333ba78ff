"""Files that owners may take for a table, each refused with the way to save it as one."""

from typing import Final
from zipfile import ZipFile

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized

_OLD_WORKBOOK: Final = Localized(
    "古い形式か、パスワードつきのブック", "an old or password-protected workbook"
)
_OPEN_DOCUMENT: Final = Localized("OpenDocument（.ods）のファイル", "an OpenDocument (.ods) file")
_NUMBERS: Final = Localized("Numbers のファイル", "a Numbers file")
_BINARY_WORKBOOK: Final = Localized("バイナリ形式（.xlsb）のブック", "a binary (.xlsb) workbook")
_WEB_PAGE: Final = Localized("ウェブページか XML のファイル", "a web page or an XML file")

_BY_FIRST_BYTES: Final = {
    b"\xd0\xcf\x11\xe0": _OLD_WORKBOOK,
    b"%pdf-": Localized("PDF のファイル", "a PDF"),
    **dict.fromkeys((b"<?xml", b"<html", b"<!doctype"), _WEB_PAGE),
}
_BY_MEMBER: Final = {
    "META-INF/manifest.xml": _OPEN_DOCUMENT,
    "Index/Document.iwa": _NUMBERS,
    "xl/workbook.bin": _BINARY_WORKBOOK,
    "word/document.xml": Localized("Word の文書", "a Word document"),
}
BY_SUFFIX: Final = {
    ".xls": _OLD_WORKBOOK,
    ".ods": _OPEN_DOCUMENT,
    ".numbers": _NUMBERS,
    ".xlsb": _BINARY_WORKBOOK,
    ".html": _WEB_PAGE,
}


def check_first_bytes(data: bytes) -> None:
    for start, kind in _BY_FIRST_BYTES.items():
        if data[:20].lower().startswith(start):
            raise not_a_table(kind)


def check_members(archive: ZipFile) -> None:
    for member in _BY_MEMBER.keys() & archive.namelist():
        raise not_a_table(_BY_MEMBER[member])


def not_a_table(kind: Localized) -> KemonokeError:
    problem = Localized(
        "{kind}は読めません。xlsx か CSV で保存してください",
        "this is {kind}; save it as xlsx or CSV",
    )
    return KemonokeError(problem.format(kind=kind))
