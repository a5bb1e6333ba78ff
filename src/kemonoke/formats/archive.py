"""Opens zip archives, xlsx workbooks included, with limits on what they may unpack to."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized

MAX_MEMBERS: Final = 5000
_ENCRYPTED: Final = 0x1


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def unpacking(data: bytes) -> Iterator[ZipFile]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > MAX_MEMBERS:
                raise KemonokeError(
                    Localized(
                        f"中のファイルは{MAX_MEMBERS}個までです",
                        f"an archive holds at most {MAX_MEMBERS} files",
                    )
                )
            yield archive
    except KemonokeError:
        raise
    except Exception:  # noqa: BLE001 (zipfile, zlib, XML and openpyxl each fail in many ways)
        raise KemonokeError(
            Localized(
                "ファイルがこわれています。もう一度保存してください",
                "this workbook or archive is damaged; save it again",
            )
        ) from None


def check_unpacked_size(members: Iterable[ZipInfo], max_bytes: int) -> None:
    if sum(member.file_size for member in members) > max_bytes:
        megabytes = max_bytes // 1_000_000
        raise KemonokeError(
            Localized(
                f"展開すると{megabytes} MB をこえます", f"it unpacks to more than {megabytes} MB"
            )
        )


def unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    """Reads at most the stated size, however much its data would unpack to."""
    if member.flag_bits & _ENCRYPTED:
        raise KemonokeError(
            Localized(
                "パスワードつきの zip です。パスワードなしで作り直してください",
                "this zip has a password; make it again without one",
            )
        )
    # zipfile cannot limit the other methods' output.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise KemonokeError(
            Localized(
                "この圧縮方式は読めません。ふつうの zip（Deflate）で作り直してください",
                "its compression method cannot be read; make it again as a plain (Deflate) zip",
            )
        )
    with archive.open(member) as file:
        return file.read(member.file_size)
