"""The JSON encoder for answers and pushes."""

import sys

__all__ = ["encode_json"]

# orjson is the quicker, but has no WebAssembly build. A test checks that the two agree.
if sys.platform == "emscripten":
    from pydantic_core import to_json as encode_json
else:
    from orjson import dumps as encode_json
