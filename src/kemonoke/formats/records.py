"""A record as an uploaded file."""

from kemonoke.core.errors import KemonokeError
from kemonoke.core.record import Record
from kemonoke.formats.text import decode


def read_record(uploaded: bytes) -> Record:
    try:
        text = decode(uploaded)
    except KemonokeError:
        raise KemonokeError("this is not a kemonoke record") from None
    return Record.from_json(text)
