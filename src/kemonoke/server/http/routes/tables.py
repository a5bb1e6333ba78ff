"""Several tables at once, and tournaments."""

from typing import Annotated, Literal

from pydantic import Field

from kemonoke.core.entries import TournamentFormat
from kemonoke.rooms.requests import tables
from kemonoke.rooms.tables_summary import TournamentSummary, tournament_summary
from kemonoke.server.bodies import Body
from kemonoke.server.http.dependencies import ThisRoom, You, router_at
from kemonoke.server.http.schemas import Ok

router = router_at("/api/rooms/{room}")


class NewTournament(Body):
    format: TournamentFormat
    rounds: Annotated[int, Field(ge=1)] | None = None
    """Of a Swiss one. By default, as many as a knockout would take."""
    games: Literal[1, 2] = 1
    """In each knockout tie."""


class Decision(Body):
    member: int
    result: Literal["win", "draw"]


@router.post("/tables")
async def open_tables(you: You) -> Ok:
    await you.in_main_room().submit_with_sets(tables.open_tables, you.room.presence.away())
    return Ok()


@router.delete("/tables")
async def close_tables(you: You) -> Ok:
    await you.in_main_room().submit(tables.close_tables)
    return Ok()


@router.get("/tournament")
async def tournament(found: ThisRoom) -> TournamentSummary:
    """The latest one."""
    room = found.state.main
    return tournament_summary(room, tables.tournament_of(room))


@router.post("/tournament")
async def start_tournament(body: NewTournament, you: You) -> Ok:
    await you.in_main_room().submit_with_sets(
        tables.start_tournament, body.format, body.rounds, body.games, you.room.presence.away()
    )
    return Ok()


@router.post("/tournament/next")
async def go_on(you: You) -> Ok:
    await you.in_main_room().submit_with_sets(tables.go_on, you.room.presence.away())
    return Ok()


@router.post("/tournament/decisions")
async def decide(body: Decision, you: You) -> Ok:
    await you.in_main_room().submit(tables.decide, body.member, body.result == "win")
    return Ok()


@router.post("/tournament/stop")
async def stop_tournament(you: You) -> Ok:
    await you.in_main_room().submit(tables.stop_tournament)
    return Ok()
