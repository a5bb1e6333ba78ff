"""Bodies that a route reads or writes for itself, described for the OpenAPI schema.

Those that it reads are given as its `openapi_extra`. The middleware also finds the routes that may
have a larger body by these.
"""

from typing import Any, Final

_FILE: Final = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def _json(component: str) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{component}"}}}


def _body(content: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": content}}


def answers_with(component: str) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`. A `response_model` would build a large validator at start-up."""
    return {200: {"content": _json(component)}}


FILE_BODY: Final = _body(_FILE)
# A record may also come as a saved file that its sender has not parsed.
RECORD_BODY: Final = _body(_json("RecordFile") | _FILE)
CARD_BODY: Final = _body(_json("Card"))
