"""The files that a server gives beside its API: the client, and the OpenAPI schema."""

import mimetypes
from typing import Final

from fastapi import FastAPI
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from kemonoke.server.http.openapi import openapi_schema
from kemonoke.server.settings import CLIENT

# Python takes these from the system, and some Windows registries call a script plain text.
CLIENT_TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def serve_files(api: FastAPI) -> None:
    @api.api_route("/openapi.json", methods=["GET", "HEAD"])
    async def schema() -> JSONResponse:
        return JSONResponse(openapi_schema())

    @api.get("/")
    async def page() -> FileResponse:
        return FileResponse(CLIENT / "index.html")

    for suffix, media_type in CLIENT_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    api.mount("/assets", StaticFiles(directory=CLIENT / "assets", check_dir=False))
