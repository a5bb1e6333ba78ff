"""Routes for claiming a seat in another browser, and for a member's list of their browsers."""

from kemonoke.rooms.credentials import key_of, new_token
from kemonoke.rooms.requests import claims
from kemonoke.rooms.room import Room
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import ThisRoom, Token, You, router_at
from kemonoke.server.http.schemas import Ok

router = router_at("/api/rooms/{room}")


@router.post("/claims")
async def claim_a_seat(body: schemas.NewClaim, found: ThisRoom) -> schemas.Claimed:
    """The token works once the claim is granted."""
    token, key = new_token(body.token)
    await found.commit(lambda state: claims.claim(state, body.member, key))
    return schemas.Claimed(found.code, token, _status(found, key).number)


@router.post("/claims/{number}")
async def answer_claim(number: int, body: schemas.ClaimAnswer, you: You) -> Ok:
    away = you.room.presence.away()
    await you.commit(lambda state: claims.answer(state, you.key, number, body.granted, away))
    return Ok()


@router.get("/claim")
async def own_claim(found: ThisRoom, token: Token) -> schemas.ClaimStatus:
    """The claim that the token came with. One that was refused gives 401."""
    return _status(found, key_of(token or ""))


@router.delete("/claim")
async def withdraw_claim(found: ThisRoom, token: Token) -> Ok:
    await found.commit(lambda state: claims.withdraw(state, key_of(token or "")))
    return Ok()


@router.get("/devices")
async def own_devices(you: You) -> list[schemas.OwnDevice]:
    return [
        schemas.OwnDevice(device.number, key == you.key, device.provisional)
        for key, device in you.room.state.membership.devices.of(you.member.id).items()
    ]


@router.delete("/devices/{number}")
async def sign_out(number: int, you: You) -> Ok:
    await you.commit(lambda state: claims.sign_out(state, you.key, number))
    return Ok()


def _status(room: Room, key: str) -> schemas.ClaimStatus:
    devices = room.state.membership.devices
    if claim := devices.claims.get(key):
        return schemas.ClaimStatus(
            claim.number, claim.member, "suspended" if claim.suspended else "waiting"
        )
    device = devices.with_key(key)
    return schemas.ClaimStatus(device.number, device.member, "granted")
