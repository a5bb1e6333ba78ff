"""The web application: the API, the socket and the client's files."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from kemonoke import __version__
from kemonoke.core.errors import KemonokeError
from kemonoke.formats.stored_json import described
from kemonoke.rooms.registry import Rooms
from kemonoke.server.access import Gate
from kemonoke.server.http import schemas
from kemonoke.server.http.middleware import Guard, refusal
from kemonoke.server.http.routes import advice, editor, lab, lobby, members, play, sets, study
from kemonoke.server.ops import metrics
from kemonoke.server.ops.housekeeping import keep_house
from kemonoke.server.ops.store_watcher import Lookout
from kemonoke.server.settings import CLIENT, Settings
from kemonoke.server.websocket.session import Sockets
from kemonoke.store.store import Store, StoreUnavailable
from kemonoke.workshop.repository import Shelf


def create_app(store: Store, settings: Settings, is_draining: Callable[[], bool]) -> ASGIApp:
    gate = Gate(Rooms(store, settings), Shelf(store))
    api, sockets = _api(gate, Lookout(gate.rooms, store), is_draining), Sockets(gate)

    # Sockets bypass the framework, whose layers would each handle every message.
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (sockets if scope["type"] == "websocket" else api)(scope, receive, send)

    return app


def _api(gate: Gate, lookout: Lookout, is_draining: Callable[[], bool]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(each) for each in (keep_house(gate), lookout.keep_watch())]
        yield
        for chore in chores:
            chore.cancel()
        await asyncio.gather(gate.rooms.close(), gate.shelf.close(), asyncio.wait(chores))

    metrics.READY.set_function(lambda: lookout.is_in_touch and not is_draining())
    metrics.ROOMS.set_function(lambda: len(gate.rooms.held()))

    # FastAPI's own documentation pages load scripts from other hosts.
    api = FastAPI(
        title="kemonoke",
        version=__version__,
        lifespan=lifespan,
        servers=[{"url": "."}],  # Beside the description, so under a proxy's path too.
        docs_url=None,
        redoc_url=None,
        strict_content_type=False,
    )
    api.state.gate = gate
    for routes in (lobby, members, play, study, advice, sets, editor, lab):
        api.include_router(routes.router)
    for kind in (RequestValidationError, HTTPException):
        api.add_exception_handler(kind, _bad_request)
    api.add_middleware(Guard, limits=gate.rooms.settings.limits)
    # The client, sets and replays are worth compressing; a view is not.
    api.add_middleware(GZipMiddleware, minimum_size=8000, compresslevel=6)

    @api.get("/healthz")
    async def health() -> dict[str, bool]:
        return {"ok": True}

    @api.get("/readyz", responses={503: {"model": schemas.Refusal}})
    async def readiness() -> dict[str, bool]:
        if is_draining():
            raise StoreUnavailable("this server is stopping", code="draining")
        if not lookout.is_in_touch:
            raise StoreUnavailable("the database is not answering")
        return {"ok": True}

    @api.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(CLIENT / "index.html")

    api.mount("/assets", StaticFiles(directory=CLIENT / "assets", check_dir=False))
    return api


async def _bad_request(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        return refusal(KemonokeError(*described(error.errors())))
    assert isinstance(error, HTTPException)
    body = {"error": error.detail, "code": "bad-request"}
    return JSONResponse(body, error.status_code, error.headers)
