"""The HTTP application: every route, the middleware, and the client's files."""

import mimetypes
from typing import Final

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

from kemonoke.server.http.errors import framework_error_response
from kemonoke.server.http.middleware import RequestMiddleware
from kemonoke.server.http.openapi import openapi_schema
from kemonoke.server.http.routers import routers
from kemonoke.server.services import Services
from kemonoke.server.settings import CLIENT

# Python takes these from the system, and some Windows registries call a script plain text.
CLIENT_TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def create_api(services: Services, lifespan: Lifespan[FastAPI]) -> FastAPI:
    # FastAPI's own documentation pages are left out, since they load scripts from other hosts.
    api = FastAPI(lifespan=lifespan, openapi_url=None, strict_content_type=False)
    api.state.services = services
    for router in routers():
        api.include_router(router)
    for kind in (RequestValidationError, HTTPException):
        api.add_exception_handler(kind, framework_error_response)
    routes = [route for router in routers() for route in router.routes]
    api.add_middleware(RequestMiddleware, limits=services.settings.limits, routes=routes)
    # The client, sets and replays are worth compressing; a view is not.
    api.add_middleware(GZipMiddleware, minimum_size=8000, compresslevel=6)

    @api.api_route("/openapi.json", methods=["GET", "HEAD"])
    async def schema() -> JSONResponse:
        return JSONResponse(openapi_schema())

    @api.get("/")
    async def page() -> FileResponse:
        return FileResponse(CLIENT / "index.html")

    for suffix, media_type in CLIENT_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    api.mount("/assets", StaticFiles(directory=CLIENT / "assets", check_dir=False))
    return api
