"""The web application: the API, the socket and the client's files."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kemonoke import __version__
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.files.stored import described
from kemonoke.server import live
from kemonoke.server.rooms import Rooms
from kemonoke.server.routes import lobby, members, play, study
from kemonoke.server.settings import CLIENT, Settings
from kemonoke.store.store import Store, StoreUnavailable
from kemonoke.table.refusals import NotAllowed, NotNow, Stranger, Unknown

STATUSES = {
    Stranger: 401,
    NotAllowed: 403,
    Unknown: 404,
    NotNow: 409,
    IllegalAction: 409,
    StoreUnavailable: 503,
    KemonokeError: 422,
}


def create_app(store: Store, settings: Settings) -> FastAPI:
    rooms = Rooms(store, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await rooms.close()

    # FastAPI's own documentation pages load scripts from other hosts.
    app = FastAPI(
        title="kemonoke",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        strict_content_type=False,
    )
    app.state.rooms = rooms
    for routes in (lobby, members, play, study, live):
        app.include_router(routes.router)
    for kind in (KemonokeError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(_Guard, settings=settings)
    # The client, sets and replays are worth compressing; a view is not.
    app.add_middleware(GZipMiddleware, minimum_size=8000, compresslevel=6)

    @app.get("/healthz")
    async def health() -> dict[str, bool]:
        return {"ok": True}

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(CLIENT / "index.html")

    app.mount("/assets", StaticFiles(directory=CLIENT / "assets", check_dir=False))
    return app


async def _refusal(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        body = {
            "error": error.detail,
            "code": "too-large" if error.status_code == 413 else "bad-request",
        }
        return JSONResponse(body, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = KemonokeError(*described(error.errors()))
    assert isinstance(error, KemonokeError)
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"error": str(error), "code": error.code}, status, headers)


class _Guard:
    """Bounds a request's body, and keeps views and a stale page out of every cache."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        is_record = scope["path"].endswith("/api/replays")
        most = self._settings.most_record_bytes if is_record else self._settings.most_bytes
        received = 0

        async def bounded_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise HTTPException(413, f"a body has at most {most} bytes")
            return message

        async def uncached_send(message: Message) -> None:
            if message["type"] == "http.response.start" and "/assets/" not in scope["path"]:
                message["headers"] = [*message["headers"], (b"cache-control", b"no-store")]
            await send(message)

        return await self._app(scope, bounded_receive, uncached_send)
