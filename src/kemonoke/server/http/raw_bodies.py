"""Bodies that a route reads for itself, to be given as its `openapi_extra`.

The middleware also finds the routes that may have a larger body by these.
"""

from typing import Any, Final

_FILE: Final = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def _json(component: str) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{component}"}}}


def _body(content: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": content}}


FILE_BODY: Final = _body(_FILE)
# A record may also come as a saved file that its sender has not parsed.
RECORD_BODY: Final = _body(_json("RecordFile") | _FILE)
CARD_BODY: Final = _body(_json("Card"))
