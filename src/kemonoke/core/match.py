"""One match, as a fold over its entries. Tables and replays share it, so they cannot differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kemonoke.core.errors import IllegalAction, quoted
from kemonoke.core.game import Game, Result
from kemonoke.core.log import Entry

Ending = Literal["played", "resigned", "agreed", "stopped"]

MATCH_KINDS = frozenset({"step", "resign", "offer-draw", "draw", "stop"})


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is needed to open the same game again, whatever has been edited since."""

    game: str
    revision: int
    options: Mapping[str, Any]
    cards: str


class Match:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.new_state()
        self.result: Result | None = None
        self.ending: Ending | None = None
        self.draw_offer: int | None = None

    def absorb(self, entry: Entry) -> Sequence[Any]:
        """Take one entry in; returns the public events that it caused."""
        if self.result is not None:
            raise IllegalAction("the match is over", code="over")
        match entry.kind:
            case "step":
                return self._step(entry.data.get("actor"), entry.data.get("action"))
            case "resign":
                loser = self._seat(entry)
                self._end("resigned", [seat for seat in range(self.game.seats) if seat != loser])
            case "offer-draw":
                self.draw_offer = self._seat(entry)
            case "draw":
                self._end("agreed", [])
            case "stop":
                self._end("stopped", [])
            case _:
                raise IllegalAction(f"{quoted(entry.kind)} is no kind of entry")
        return ()

    def _step(self, actor: Any, text: Any) -> Sequence[Any]:
        events = self.state.narrate(actor, self.game.parse_action(text))
        if actor >= 0 and actor != self.draw_offer:
            self.draw_offer = None  # Playing on declines it.
        if result := self.state.result():
            self._end("played", result.winners)
        return events

    def _seat(self, entry: Entry) -> int:
        seat = entry.data.get("seat")
        if type(seat) is not int or not 0 <= seat < self.game.seats:
            raise IllegalAction(f"{quoted(seat)} is no seat of this match")
        return seat

    def _end(self, ending: Ending, winners: Sequence[int]) -> None:
        self.result, self.ending, self.draw_offer = Result(tuple(winners)), ending, None
