"""A game's options are a pydantic model. This words its errors for players, all at once."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.core.messages import did_you_mean, one_of, quoted

Switch = Annotated[bool, Field(strict=True, description="true or false")]


def between(lowest: int, highest: int) -> Any:
    """For a whole number, as in `Annotated[int, between(3, 7)]`."""
    description = f"a whole number from {lowest} to {highest}"
    return Field(strict=True, ge=lowest, le=highest, description=description)


class BadOption(KemonokeError, ValueError):
    """For a validator to raise with its own messages. Pydantic collects only ValueErrors."""


class Options(BaseModel):
    """Each field's description says what a value must be, and so completes its error message."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def read(cls, given: Mapping[str, Any], cards: object) -> Self:
        """None stands for an option's default. Validators get the set as their context."""
        chosen = {
            name: _plain(value)
            for name, value in given.items()
            if value is not None or name not in cls.model_fields
        }
        try:
            return cls.model_validate(chosen, context=cards)
        except ValidationError as error:
            problems = (problem for each in error.errors() for problem in cls._worded(each, given))
            raise KemonokeError(*dict.fromkeys(problems), code="bad-options") from None

    @classmethod
    def _worded(cls, error: Any, given: Mapping[str, Any]) -> tuple[Message, ...]:
        known = cls.model_fields
        # Pydantic gives no location for a name that is not valid Unicode.
        name = error["loc"][0] if error["loc"] else error["input"]
        if isinstance(cause := error.get("ctx", {}).get("error"), BadOption):
            return cause.messages
        if name not in known:
            hint = did_you_mean(name, known, otherwise=f"; use {one_of(known)}")
            return (f"{quoted(name)} is no option of this game{hint.en}",)
        if given.get(name) is None:
            return ()  # Its default depends on another option, which was refused.
        return (f"{name}: {quoted(given[name])} is not {known[name].description}",)


def _plain(value: object) -> object:
    """5.0 and NumPy's 5 are both 5, and a list is a tuple."""
    if isinstance(value, list | tuple):
        return tuple(each if (number := as_integer(each)) is None else number for each in value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if (number := as_integer(value)) is None else number


def id_list(value: object) -> list[str] | None:
    """A list of ids, or a mapping of ids to copies, as a list; None if it is neither."""
    if isinstance(value, Mapping):
        if not all(type(copies) is int and 0 <= copies <= 99 for copies in value.values()):
            return None
        value = [card for card, copies in value.items() for _ in range(copies)]
    if isinstance(value, list | tuple) and all(isinstance(card, str) for card in value):
        return list(value)
    return None
