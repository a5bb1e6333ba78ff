"""A zip of a table and its pictures, as Windows, macOS or we would make it."""

import posixpath
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final
from zipfile import ZipFile, ZipInfo

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import one_of, quoted
from kemonoke.formats.archive import check_unpacked_size, unpacked
from kemonoke.formats.pictures import is_picture_file
from kemonoke.formats.text import MAX_BYTES, composed, likely_encodings

MAX_UNPACKED_BYTES: Final = 2 * MAX_BYTES
TABLE_SUFFIXES: Final = (".csv", ".tsv", ".xlsx", ".xlsm")
_NAMED_IN_UTF_8: Final = 0x800
# What macOS, Windows and spreadsheet programs leave in a folder.
_LITTER: Final = (".", "~$", "thumbs.db", "desktop.ini")


@dataclass(frozen=True, slots=True)
class Member:
    paths: tuple[str, ...]
    """Each way to read its path, the likeliest first. Most zips do not state their encoding."""
    data: bytes = b""
    """Empty unless it may be a table or a picture."""

    @property
    def path(self) -> str:
        return self.paths[0]

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.path)[1].lower()


def members_of(archive: ZipFile) -> list[Member]:
    found = [(info, Member(_paths(info))) for info in archive.infolist()]
    files = {info: member for info, member in found if not _is_litter(member.path)}
    wanted = [
        info
        for info, member in files.items()
        if member.suffix in (*TABLE_SUFFIXES, ".txt") or is_picture_file(member.path)
    ]
    check_unpacked_size(wanted, MAX_UNPACKED_BYTES)
    files |= {info: replace(files[info], data=unpacked(archive, info)) for info in wanted}
    return list(files.values())


def picture_named(cell: str, members: Iterable[Member], folder: str) -> Member | None:
    """The file whose path ends most like the cell. `folder` is the table's, and breaks a tie."""
    typed = cell.replace("\\", "/")
    path = posixpath.normpath(posixpath.join(folder, typed))
    # Windows hides a file's extension, so an owner may leave it out.
    with_suffix = is_picture_file(typed)

    def likeness(member: Member) -> tuple[bool, int, bool]:
        paths = [each if with_suffix else posixpath.splitext(each)[0] for each in member.paths]
        return max(
            (
                each.casefold() == path.casefold(),
                _shared_ending(each, typed),
                each.endswith(posixpath.basename(typed)),
            )
            for each in paths
        )

    stem = posixpath.basename(typed).casefold()
    alike = (each for each in members if any(stem in path.casefold() for path in each.paths))
    rated = [(likeness(each), each) for each in alike if is_picture_file(each.path)]
    best = max((rating for rating, _ in rated if rating[1]), default=None)
    return _only(cell, [member for rating, member in rated if rating == best])


def _only(cell: str, found: Sequence[Member]) -> Member | None:
    if len({member.data for member in found}) > 1:
        paths = [quoted(member.path) for member in found[:5]]
        raise KemonokeError(
            Localized(
                f"{'、'.join(paths)} のどれですか？ フォルダーもふくめて書いてください",
                f"it could be {one_of(paths)}; give its whole path",
            )
        )
    return next(iter(found), None)


def _shared_ending(one: str, other: str) -> int:
    """How many of their last names two paths share, whatever the case."""
    names = [path.casefold().split("/")[::-1] for path in (one, other)]
    return len(posixpath.commonprefix(names))


def _paths(info: ZipInfo) -> tuple[str, ...]:
    paths = [info.filename]
    if not info.flag_bits & _NAMED_IN_UTF_8:
        # Windows writes CP932, and macOS unmarked UTF-8. `filename` will not do for the bytes:
        # zipfile may take it from an extra field, and on Windows it alters each 0x5C.
        raw = info.orig_filename.encode("cp437")
        paths[:0] = (raw.decode(each) for each in likely_encodings(raw, ("utf-8", "cp932")))
    return tuple(dict.fromkeys(composed(path.replace("\\", "/")) for path in paths))


def _is_litter(path: str) -> bool:
    name = posixpath.basename(path).lower()
    return not name or name.startswith(_LITTER)
