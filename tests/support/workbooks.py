"""Workbooks and archives, sound and not."""

import io
import zipfile

import openpyxl

HEADER = ["id", "kind", "name", "tribe", "level", "move", "steps", "memo"]
KAPPA = ["kappa", "yokai", "河童", "slippery", 2, "walk", 2.0]


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def with_sheet_changed(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet2.xml"
    assert old in members[sheet]
    return zipped(members | {sheet: members[sheet].replace(old, new)})


BOOK = workbook([HEADER, KAPPA])
ENTITIES = b"".join(b'<!ENTITY e%d "%b">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
PAST_THE_LIMITS = {
    "at most 10000 rows": lambda: b"id,kind,name\n" + b"k,king,K\n" * 2_000_000,
    "and 200 columns": lambda: b"id,kind,name\n" + b"x," * 5000,
    "at most 2000 tiles": lambda: b"id,kind,name\n" + b"k,king,K\n" * 9000,
    "unpacks to more than 8 MB": lambda: with_sheet_changed(
        BOOK, b"<sheetData>", b"<sheetData>" + b" " * 30_000_000
    ),
    "unpacks to more than 40 MB": lambda: zipped({"a.csv": bytes(50_000_000)}),
    "10000 rows": lambda: with_sheet_changed(BOOK, b'<row r="2"', b'<row r="1048576"'),
    "200 columns": lambda: with_sheet_changed(BOOK, b'r="G2"', b'r="XFD2"'),
    "damaged": lambda: with_sheet_changed(
        BOOK, b"<worksheet", b'<!DOCTYPE a [<!ENTITY e0 "x">%b]><worksheet' % ENTITIES
    ),
    "at most 5000 files": lambda: zipped({str(n): "" for n in range(5001)}),
    "at most 8 deep": lambda: b"id,kind,name,skill\nk,king,K," + b"roll the die on 0 (" * 5000,
}
