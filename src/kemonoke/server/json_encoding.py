"""The JSON encoders for answers and pushes. In a push, bytes stand for the JSON that they hold."""

import json
import sys
from dataclasses import fields
from functools import partial
from typing import Any

__all__ = ["encode_json", "encode_push"]


def encode_push_portably(push: object) -> bytes:
    return json.dumps(push, default=_as_plain).encode()


def _as_plain(value: Any) -> object:
    """Anything but bytes is a dataclass."""
    if isinstance(value, bytes):
        return json.loads(value)
    return {field.name: getattr(value, field.name) for field in fields(value)}


# orjson is the quicker, but has no WebAssembly build. A test checks that the two agree.
if sys.platform == "emscripten":
    from pydantic_core import to_json as encode_json

    encode_push = encode_push_portably
else:
    from orjson import Fragment
    from orjson import dumps as encode_json

    encode_push = partial(encode_json, default=Fragment)
