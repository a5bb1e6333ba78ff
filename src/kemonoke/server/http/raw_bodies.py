"""Bodies that a route reads for itself, to be given as its `openapi_extra`.

The middleware also finds the routes that may have a larger body by these.
"""

from typing import Any, Final


def _body(media_type: str, schema: dict[str, str]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


FILE_BODY: Final = _body("application/octet-stream", {"type": "string", "format": "binary"})
RECORD_BODY: Final = _body("application/json", {"$ref": "#/components/schemas/RecordFile"})
CARD_BODY: Final = _body("application/json", {"$ref": "#/components/schemas/Card"})
