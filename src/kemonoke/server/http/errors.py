"""Errors as HTTP answers: one form of body, and a status for each class of error."""

from dataclasses import asdict

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from kemonoke.core.errors import (
    Forbidden,
    IllegalAction,
    InternalError,
    KemonokeError,
    NotFound,
    RateLimited,
    Unauthenticated,
    WrongState,
)
from kemonoke.core.serialization import validation_problems
from kemonoke.server.ops import metrics
from kemonoke.store.store import Damaged, StoreUnavailable


class TooLarge(KemonokeError):
    code = "too-large"


class TooSlow(KemonokeError):
    code = "too-slow"


STATUSES = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    TooSlow: 408,
    WrongState: 409,
    IllegalAction: 409,
    Damaged: 410,
    TooLarge: 413,
    RateLimited: 429,
    InternalError: 500,
    StoreUnavailable: 503,
    KemonokeError: 422,
}


def error_response(error: KemonokeError) -> JSONResponse:
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    metrics.REFUSALS.labels(error.code).inc()
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if isinstance(error, RateLimited):
        headers["Retry-After"] = str(error.seconds)
    body: dict[str, object] = {"error": str(error), "code": error.code}
    if any(message.ja != message.en for message in error.messages):
        body["problems"] = list(map(asdict, error.messages))
    return JSONResponse(body, status, headers)


async def framework_error_response(_: Request, error: Exception) -> JSONResponse:
    """FastAPI's own errors, in our form."""
    if isinstance(error, RequestValidationError):
        return error_response(KemonokeError(*validation_problems(error.errors())))
    assert isinstance(error, HTTPException)
    body = {"error": error.detail, "code": "bad-request"}
    return JSONResponse(body, error.status_code, error.headers)
