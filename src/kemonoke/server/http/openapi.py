"""The OpenAPI schema, from which the client's types and calls are generated.

`python -m kemonoke.server.http.openapi` prints it.
"""

import json
from functools import cache
from typing import Any, Final

from fastapi import FastAPI

from kemonoke import __version__
from kemonoke.server import game_schemas
from kemonoke.server.http.routers import routers
from kemonoke.server.websocket import protocol

# OpenAPI has no place for a socket's messages, and FastAPI lists only the types that it checks.
# So these are put in as one more route's answer, and that route is then taken out again.
_EXTRA_PATH: Final = "/extra-types"
_EXTRA_TYPES: Final = {
    "client": protocol.CLIENT_MESSAGE_SCHEMA,
    "server": protocol.SERVER_MESSAGE_SCHEMA,
    "card": game_schemas.Card,
    "about": game_schemas.AboutGame,
    "guide": game_schemas.Guide,
    "replay": game_schemas.Replay,
    "snapshot": game_schemas.Snapshot,
}


@cache
def openapi_schema() -> dict[str, Any]:
    # The server's address is relative to the schema, so that it holds under a proxy's path too.
    app = FastAPI(title="kemonoke", version=__version__, servers=[{"url": "."}])
    for router in routers():
        app.include_router(router)
    app.get(_EXTRA_PATH, response_model=game_schemas.model("ExtraTypes", _EXTRA_TYPES))(
        lambda: None
    )
    schema = app.openapi()
    components = schema["components"]["schemas"]
    del schema["paths"][_EXTRA_PATH], components["ExtraTypes"]
    answers = [
        route["responses"]["200"] for path in schema["paths"].values() for route in path.values()
    ]
    _require_every_field([*answers, components["ServerMessage"]], components, set())
    return schema


def _require_every_field(node: object, components: dict[str, Any], seen: set[str]) -> None:
    """What the server sends holds every field, but FastAPI calls one with a default optional."""
    match node:
        case {"$ref": str(reference)} if reference not in seen:
            seen.add(reference)
            component = components[reference.rpartition("/")[2]]
            if "properties" in component:
                component["required"] = list(component["properties"])
            _require_every_field(component, components, seen)
        case dict() | list():
            for child in node.values() if isinstance(node, dict) else node:
                _require_every_field(child, components, seen)


if __name__ == "__main__":
    print(json.dumps(openapi_schema()))
