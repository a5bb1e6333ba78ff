"""A sheet's merged cells. openpyxl gives them only by building every cell that they cover."""

import io
import posixpath
from collections.abc import Iterator, Mapping
from typing import Any

from defusedxml.ElementTree import iterparse
from openpyxl.worksheet.cell_range import CellRange


def merged_cells(parts: Mapping[str, bytes], title: str) -> list[CellRange]:
    """`parts` are the workbook's XML files, by their paths."""
    elements = _elements(parts[_path_of_sheet(parts, title)])
    return [CellRange(attributes["ref"]) for tag, attributes in elements if tag == "mergeCell"]


def _path_of_sheet(parts: Mapping[str, bytes], title: str) -> str:
    book = next(path for kind, path in _links(parts, "").values() if kind == "officeDocument")
    sheets = (attributes for tag, attributes in _elements(parts[book]) if tag == "sheet")
    link = next(sheet["id"] for sheet in sheets if sheet["name"] == title)
    return _links(parts, book)[link][1]


def _links(parts: Mapping[str, bytes], source: str) -> dict[str, tuple[str, str]]:
    """By id, the kind and path of each part that `source` refers to."""
    folder, name = posixpath.split(source)
    return {
        link["Id"]: (
            posixpath.basename(link["Type"]),
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for tag, link in _elements(parts[posixpath.join(folder, "_rels", f"{name}.rels")])
        if tag == "Relationship"
    }


def _elements(xml: bytes) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each tag and its attributes, without their namespaces."""
    for _, element in iterparse(io.BytesIO(xml)):
        attributes = {name.rpartition("}")[2]: value for name, value in element.items()}
        yield element.tag.rpartition("}")[2], attributes
        element.clear()
