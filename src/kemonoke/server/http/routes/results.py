"""A room's finished matches, by evening: as JSON, and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Annotated, Final

from fastapi import Query, Request, Response

from kemonoke.core.localized import Language, Localized
from kemonoke.core.match import Ending
from kemonoke.formats.table import as_text, harmless
from kemonoke.rooms.credentials import table_code
from kemonoke.rooms.hosted_match import FinishedMatch
from kemonoke.rooms.membership import Member
from kemonoke.server.http.dependencies import You, charge, router_at

router = router_at("/api/rooms/{room}")

HEADINGS: Final = Localized(
    "日時,ゲーム,記録,席,名前,ボット,結果", "date,game,record,seat,name,bot,result"
)
WON, LOST = Localized("勝ち", "won"), Localized("負け", "lost")
DRAWN, STOPPED = Localized("引き分け", "drawn"), Localized("中止", "stopped")


@dataclass(frozen=True, slots=True)
class ListedMatch:
    room: str
    match: int
    """With `room`, which may be a table's code, it names the record."""
    game: str
    date: int
    """When it began, in seconds since 1970."""
    lineup: Sequence[Member]
    winners: Sequence[int]
    ending: Ending


@router.get("/results")
async def results(you: You, request: Request) -> list[list[ListedMatch]]:
    """A list for each evening, the oldest first."""
    charge(request, 5, you)
    room = you.room.state.main
    return [
        [
            ListedMatch(
                table_code(room.code, m.table),
                m.number,
                m.game,
                m.date,
                m.lineup,
                m.winners,
                m.ending,
            )
            for m in evening
        ]
        for evening in room.results.evenings
    ]


@router.get("/results.csv", response_class=Response)
async def results_file(
    you: You,
    request: Request,
    language: Language = "en",
    utc_offset: Annotated[int, Query(gt=-1440, lt=1440, description="In minutes.")] = 0,
) -> Response:
    """A row for each player of each match."""
    charge(request, 20, you)
    room, zone = you.room.state.main, timezone(timedelta(minutes=utc_offset))
    rows = (row for match in room.results.ever() for row in _rows(match, room.code, language, zone))
    text = as_text([HEADINGS[language].split(","), *rows])
    # Excel takes a file for UTF-8 only if it has the mark.
    return Response(text.encode("utf-8-sig"), media_type="text/csv")


def _rows(
    match: FinishedMatch, code: str, language: Language, zone: timezone
) -> Iterator[list[object]]:
    date = f"{datetime.fromtimestamp(match.date, zone):%Y-%m-%d %H:%M}"
    record = f"{table_code(code, match.table)}/{match.number}"
    for seat, member in enumerate(match.lineup, 1):
        outcome = _outcome(match, member)[language]
        yield [date, match.game, record, seat, _name_cell(member.name), member.bot, outcome]


def _outcome(match: FinishedMatch, member: Member) -> Localized:
    if match.ending == "stopped":
        return STOPPED
    if not match.winners and len(match.lineup) == 2:
        return DRAWN
    return WON if member.id in match.winners else LOST


def _name_cell(name: str) -> object:
    """A spreadsheet would also make a number or a date of a name such as 007 or 3-1."""
    return harmless(name) if any(map(str.isalpha, name)) else f"'{name}"
