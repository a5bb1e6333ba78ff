"""Sets and positions as JSON: the parsed data that records and databases keep."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import printable
from kemonoke.core.record import Record
from kemonoke.formats.text import decode

T = TypeVar("T")
MAX_PROBLEMS = 5


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object) -> str:
    """Defaults are left out, so a field added later does not change how a set is written."""
    return _adapter(type(value)).dump_json(value, exclude_defaults=True).decode()


def from_json(kind: type[T], text: str) -> T:
    try:
        value: T = _adapter(kind).validate_json(text, strict=True, extra="forbid")
    except ValidationError as error:
        raise KemonokeError(*described(error.errors())) from None
    return value


def described(errors: Any) -> list[str]:
    """Pydantic's errors as our lines. They leave the input out, which may be anything."""
    lines = []
    for error in errors[:MAX_PROBLEMS]:
        where = ".".join(str(part)[:40] for part in error["loc"] if part != "body")
        line = f"{where}: {error['msg']}" if where else error["msg"]
        lines.append(printable(line))
    return lines


def record_in(uploaded: bytes) -> Record:
    try:
        text = decode(uploaded)
    except KemonokeError:
        raise KemonokeError("this is not a kemonoke record") from None
    return Record.from_json(text)
