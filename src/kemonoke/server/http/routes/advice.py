"""What the bots can tell people: a hint, a review of a Tsumi game, and their minds after Kemono."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from fastapi import Request

from kemonoke.bots.roster import ADVISER, maker
from kemonoke.core.errors import KemonokeError
from kemonoke.games.kemono.bots.minds import Mind
from kemonoke.games.tsumi.bots.review import Review
from kemonoke.rooms.requests import play
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import You, charge, gate_of, record_of, router_at
from kemonoke.server.workers import jobs

T = TypeVar("T")

STUDY_SECONDS: Final = 60

router = router_at("/api")


@router.get("/rooms/{room}/hint")
async def hint(you: You, request: Request) -> schemas.Advice:
    """What the strong bot would do in your place, knowing only what you know."""
    gate, table = gate_of(request), you.room.table
    gate.requests.spend(you.key, 100)
    sitting, seat, legal = play.alone_against_bots(table, you.member)
    decide = jobs.decision(sitting, maker(table.game, ADVISER), seat, legal)
    choice = await gate.rooms.thinkers.think(gate.rooms.settings.limits.stall_seconds, decide)
    return schemas.Advice(
        sitting.match.game.action_text(choice) if isinstance(choice, int) else None
    )


@router.get("/rooms/{room}/minds")
async def minds(you: You, request: Request) -> list[Mind]:
    """Of the bots in the latest match, once it is over."""
    gate_of(request).requests.spend(you.key, 100)
    table = you.room.table
    names = {s: m.bot for s, m in enumerate(table.sitting.lineup if table.sitting else ()) if m.bot}
    return await _study(request, jobs.minds, await record_of(you.room, table.matches), names)


@router.post("/reviews")
async def review(request: Request) -> Review:
    """The body is a Tsumi record."""
    charge(request, 500)
    return await _study(request, jobs.review, await request.body())


async def _study(request: Request, work: Callable[..., T], *arguments: Any) -> T:
    try:
        return await gate_of(request).rooms.scholar.think(STUDY_SECONDS, work, *arguments)
    except TimeoutError:
        raise KemonokeError("this game is too long to study", code="too-long") from None
