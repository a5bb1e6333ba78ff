"""The HTTP API: routes, and the middleware around them."""

from collections.abc import Sequence

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import Lifespan

from kemonoke.server.http.errors import framework_error_response
from kemonoke.server.http.middleware import RequestMiddleware
from kemonoke.server.services import Services


def create_api(
    services: Services, routers: Sequence[APIRouter], lifespan: Lifespan[FastAPI] | None = None
) -> FastAPI:
    # FastAPI's own documentation pages are left out, since they load scripts from other hosts.
    api = FastAPI(lifespan=lifespan, openapi_url=None)
    api.state.services = services
    # `include_router` would work each route's parameters out again, and double the time to start.
    routes = [route for router in routers for route in router.routes]
    api.routes.extend(routes)
    for kind in (RequestValidationError, HTTPException):
        api.add_exception_handler(kind, framework_error_response)
    api.add_middleware(RequestMiddleware, limits=services.settings.limits, routes=routes)
    return api
