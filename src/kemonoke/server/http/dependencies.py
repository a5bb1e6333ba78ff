"""What routes begin with: the server's services, the room, and who is calling."""

from collections.abc import Callable
from typing import Annotated, Final, TypeVar

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kemonoke.core.errors import KemonokeError
from kemonoke.core.slices import Sliced
from kemonoke.rooms.room import Room
from kemonoke.server.access import Caller, address_of
from kemonoke.server.bodies import Short
from kemonoke.server.http.schemas import Refusal
from kemonoke.server.json_encoding import encode_json
from kemonoke.server.services import Services
from kemonoke.workshop.repository import SetRepository

T = TypeVar("T")

ANALYSIS_SECONDS: Final = 60
BYTES_AN_UPLOAD: Final = 200_000

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def sets_of(request: Request) -> SetRepository:
    return services_of(request).sets


async def _token(bearer: Bearer) -> str | None:
    return bearer.credentials if bearer else None


Token = Annotated[str | None, Depends(_token)]


async def _room(room: str, request: Request, token: Token) -> Room:
    return await services_of(request).access.room(address_of(request.scope), room, token)


async def _caller(
    room: str,
    request: Request,
    token: Token,
    idempotency_key: Annotated[Short | None, Header()] = None,
) -> Caller:
    access = services_of(request).access
    return await access.caller(address_of(request.scope), room, token, idempotency_key)


ThisRoom = Annotated[Room, Depends(_room)]
You = Annotated[Caller, Depends(_caller)]


async def _upload(request: Request) -> bytes:
    body = await request.body()
    services_of(request).rates.uploads.spend(
        address_of(request.scope), 1 + len(body) // BYTES_AN_UPLOAD
    )
    return body


Uploaded = Annotated[bytes, Depends(_upload)]


def charge(request: Request, cost: int, caller: Caller | None = None) -> None:
    """Counts heavy work as `cost` requests, of the member or else of the address."""
    services_of(request).rates.requests.spend(
        caller.key if caller else address_of(request.scope), cost
    )


async def analyse(request: Request, job: Callable[[], Sliced[T]]) -> T:
    """Runs a job on a finished match in the analysis pool."""
    try:
        return await services_of(request).pools.analyses.run_sliced(job, ANALYSIS_SECONDS)
    except TimeoutError:
        raise KemonokeError("this game is too long to study", code="too-long") from None


def router_at(prefix: str) -> APIRouter:
    return APIRouter(
        prefix=prefix, responses={"4XX": {"model": Refusal}}, strict_content_type=False
    )


def json_response(value: object) -> Response:
    """For an answer that holds a game's own types, which FastAPI could not serialise by its
    declared type."""
    return Response(encode_json(value), media_type="application/json")
