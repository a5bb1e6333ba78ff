"""Coming and going: people, bots, the host, and getting a seat back."""

from functools import partial

from kemonoke.bots.roster import USUAL, maker
from kemonoke.rooms.registry import new_token
from kemonoke.rooms.requests import members
from kemonoke.server.access import Done
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import ThisRoom, You, router_at

router = router_at("/api/rooms/{room}")


@router.post("/join")
async def join(body: schemas.Joining, found: ThisRoom) -> schemas.Joined:
    token, key = new_token()
    await found.commit(partial(members.join, name=body.name, key=key, watching=body.watching))
    found.presence.seen(found.table.company.member_with(key).id)
    return schemas.Joined(found.code, token)


@router.post("/bots")
async def add_bot(you: You, body: schemas.NewBot | None = None) -> Done:
    return await you.ask(members.add_bot, _bot(you, body))


@router.delete("/members/{member}")
async def remove_member(member: int, you: You) -> Done:
    return await you.ask(members.remove, member, USUAL)


@router.put("/members/{member}/watching")
async def watch_or_play(member: int, body: schemas.Watching, you: You) -> Done:
    return await you.ask(members.watch, member, body.watching)


@router.put("/members/{member}/cover")
async def let_a_bot_take_over(member: int, you: You, body: schemas.NewBot | None = None) -> Done:
    return await you.ask(members.cover, member, _bot(you, body), you.room.presence.away())


@router.delete("/members/{member}/cover")
async def take_the_seat_back(member: int, you: You) -> Done:
    return await you.ask(members.cover, member, None, ())


@router.put("/host")
async def make_host(body: schemas.Someone, you: You) -> Done:
    return await you.ask(members.make_host, body.member, you.room.presence.away())


@router.put("/lock")
async def lock(body: schemas.Lock, you: You) -> Done:
    return await you.ask(members.lock, body.locked)


@router.post("/claims")
async def claim_a_seat(body: schemas.Someone, found: ThisRoom) -> schemas.Claimed:
    """The token works once the claim is granted."""
    token, key = new_token()
    await found.commit(partial(members.claim, member=body.member, key=key))
    return schemas.Claimed(found.code, token, found.table.company.claims[key].number)


@router.post("/claims/{number}")
async def answer_claim(number: int, body: schemas.ClaimAnswer, you: You) -> Done:
    return await you.ask(members.answer_claim, number, body.granted, you.room.presence.away())


def _bot(you: You, body: schemas.NewBot | None) -> str:
    bot = body.bot if body else USUAL
    maker(you.room.table.game, bot)
    return bot
