"""For load balancers: whether the server is alive, and whether it should be sent requests."""

from fastapi import APIRouter, Request

from kemonoke.server.http.dependencies import services_of
from kemonoke.server.http.schemas import Ok, Refusal
from kemonoke.store.store import StoreUnavailable

router = APIRouter()


@router.get("/healthz")
async def health() -> Ok:
    return Ok()


@router.get("/readyz", responses={503: {"model": Refusal}})
async def readiness(request: Request) -> Ok:
    services = services_of(request)
    if services.is_draining():
        raise StoreUnavailable("this server is stopping", code="draining")
    if not services.watcher.is_connected:
        raise StoreUnavailable("the database is not answering")
    return Ok()
