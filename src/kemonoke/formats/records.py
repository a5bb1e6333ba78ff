"""A record as a file."""

from kemonoke.core.errors import KemonokeError
from kemonoke.core.record import NOT_A_RECORD, Record
from kemonoke.formats.text import decode


def read_record(uploaded: bytes) -> Record:
    try:
        text = decode(uploaded)
    except KemonokeError:
        raise KemonokeError(NOT_A_RECORD) from None
    return Record.from_json(text)
