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


def styled(rows, merged=(), formats=()):
    """One sheet, with merged ranges and with number formats by cell."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for area in merged:
        book.active.merge_cells(area)
    for cell, number_format in dict(formats).items():
        book.active[cell].number_format = number_format
    book.save(file)
    return file.getvalue()


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_shared_wording(xml):
    """A king whose wording is this shared string, which is how spreadsheets store text."""
    parts = members(styled([["id", "kind", "name", "printed"], ["k", "king", "K", 12345]]))
    sheet, main = "xl/worksheets/sheet1.xml", "http://schemas.openxmlformats.org/spreadsheetml"
    parts[sheet] = parts[sheet].replace(b't="n"><v>12345', b't="s"><v>0')
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{main}/2006/main"><si>{xml}</si></sst>'
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"</Types>", b'<Override PartName="/xl/sharedStrings.xml" ContentType="%b"/></Types>' % kind
    )
    return zipped(parts)


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def with_sheet_changed(data, old, new):
    parts, sheet = members(data), "xl/worksheets/sheet2.xml"
    assert old in parts[sheet]
    return zipped(parts | {sheet: parts[sheet].replace(old, new)})


BOOK = workbook([HEADER, KAPPA])
ENTITIES = b"".join(b'<!ENTITY e%d "%b">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
PAST_THE_LIMITS = {
    "at most 10000 rows": lambda: b"id,kind,name\n" + b"k,king,K\n" * 2_000_000,
    "and 200 columns": lambda: b"id,kind,name\n" + b"x," * 5000,
    "at most 2000 tiles": lambda: b"id,kind,name\n" + b"k,king,K\n" * 9000,
    "unpacks to more than 25 MB": lambda: with_sheet_changed(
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
