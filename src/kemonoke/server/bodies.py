"""What every JSON body and socket message has in common."""

import re
from itertools import accumulate
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from kemonoke.core.errors import KemonokeError

Short = Annotated[str, Field(min_length=1, max_length=200)]
ActionText = Annotated[str, Field(max_length=200)]
CardIds = Annotated[list[Short], Field(max_length=100)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


# An unclosed string matches too. Otherwise the search would start again at each later quote.
_STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|([\[\]{}])', re.DOTALL)


def check_nesting(text: bytes, most: int) -> None:
    """Checked before parsing, since a parser would recurse as deep as the brackets go."""
    if text.count(b"[") + text.count(b"{") > most:
        brackets = filter(None, _STRINGS_AND_BRACKETS.findall(text))
        if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > most:
            raise KemonokeError(f"JSON may be nested at most {most} deep", code="too-deep")
