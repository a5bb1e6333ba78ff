"""For load balancers: whether the server is alive, and whether it should be sent requests."""

from fastapi import APIRouter, Request

from kemonoke.server.http.dependencies import services_of
from kemonoke.server.http.schemas import Ok, Refusal

router = APIRouter()


@router.get("/healthz")
async def health() -> Ok:
    return Ok()


@router.get("/readyz", responses={503: {"model": Refusal}})
async def readiness(request: Request) -> Ok:
    if refusal := services_of(request).why_not_ready():
        raise refusal
    return Ok()
