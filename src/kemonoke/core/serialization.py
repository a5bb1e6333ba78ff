"""Dataclasses to and from JSON, with pydantic's errors turned into ours."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import printable

T = TypeVar("T")
MAX_PROBLEMS = 5


class WrongShape(KemonokeError):
    """JSON that does not fit its type. Its messages are the validator's, for programmers."""


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object, kind: type | None = None) -> str:
    """Defaults are left out, so a field added later does not change how a set is written."""
    return _adapter(kind or type(value)).dump_json(value, exclude_defaults=True).decode()


def from_json(kind: type[T], text: str | bytes) -> T:
    try:
        value: T = _adapter(kind).validate_json(text, strict=True, extra="forbid")
    except ValidationError as error:
        raise WrongShape(*validation_problems(error.errors())) from None
    return value


def validation_problems(errors: Any) -> list[str]:
    """A line for each of pydantic's errors. The input is left out, since it may be huge."""
    lines = []
    for error in errors[:MAX_PROBLEMS]:
        where = ".".join(str(part)[:40] for part in error["loc"] if part != "body")
        line = f"{where}: {error['msg']}" if where else error["msg"]
        lines.append(printable(line))
    return lines
