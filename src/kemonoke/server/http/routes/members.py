"""Routes about members: joining and leaving, bots, and the host."""

from kemonoke.core.entries import Entry
from kemonoke.rooms.credentials import key_of, new_token
from kemonoke.rooms.requests import members
from kemonoke.rooms.state import RoomState
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import ThisRoom, Token, You, router_at
from kemonoke.server.http.schemas import Ok

router = router_at("/api/rooms/{room}")


@router.post("/join")
async def join(body: schemas.Joining, found: ThisRoom, sharer: Token) -> schemas.Joined:
    token, key = new_token(body.token)

    def request(room: RoomState) -> list[Entry]:
        beside = room.membership.member_with(key_of(sharer or "")) if body.same_device else None
        return members.join(room, body.name, key, body.watching, tv=body.tv, beside=beside)

    await found.commit(request)
    found.presence.seen(found.state.membership.member_with(key).id)
    return schemas.Joined(found.code, token)


@router.post("/bots")
async def add_bot(you: You, body: schemas.NewBot | None = None) -> Ok:
    await you.submit(members.add_bot, _bot(you, body), bool(body and body.may_wait))
    return Ok()


@router.delete("/members/{member}")
async def remove_member(member: int, you: You) -> Ok:
    await you.submit(members.remove, member, you.room.state.game.bots.default)
    return Ok()


@router.put("/members/{member}/watching")
async def watch_or_play(member: int, body: schemas.Watching, you: You) -> Ok:
    await you.submit(members.watch, member, body.watching, body.may_wait)
    return Ok()


@router.put("/players")
async def choose_players(body: schemas.Players, you: You) -> Ok:
    await you.submit(members.choose_players, body.members)
    return Ok()


@router.put("/winner-stays")
async def let_winner_stay(body: schemas.WinnerStays, you: You) -> Ok:
    await you.submit(members.let_winner_stay, body.stays)
    return Ok()


@router.put("/portrait")
async def choose_portrait(body: schemas.Portrait, you: You) -> Ok:
    await you.submit(members.choose_portrait, body.portrait)
    return Ok()


@router.put("/members/{member}/cover")
async def let_a_bot_take_over(member: int, you: You, body: schemas.NewBot | None = None) -> Ok:
    await you.submit(members.cover, member, _bot(you, body), you.room.presence.away())
    return Ok()


@router.delete("/members/{member}/cover")
async def take_the_seat_back(member: int, you: You) -> Ok:
    await you.submit(members.cover, member, None, ())
    return Ok()


@router.put("/host")
async def make_host(body: schemas.Someone, you: You) -> Ok:
    await you.submit(members.make_host, body.member, you.room.presence.away())
    return Ok()


@router.put("/lock")
async def lock(body: schemas.Lock, you: You) -> Ok:
    await you.submit(members.lock, body.locked)
    return Ok()


def _bot(you: You, body: schemas.NewBot | None) -> str:
    roster = you.room.state.game.bots
    bot = roster.default if body is None or body.bot is None else body.bot
    roster.factory(bot)  # Refuses a name that is not in the roster.
    return bot
