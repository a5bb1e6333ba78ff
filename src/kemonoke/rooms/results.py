"""A room's finished matches, at whatever table, and the score that they make."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from kemonoke.rooms.hosted_match import FinishedMatch

# An evening is a run of matches with no gap this long, so that it may pass midnight.
BETWEEN_EVENINGS_SECONDS: Final = 6 * 3600


@dataclass(frozen=True)
class Score:
    member: int
    wins: int
    played: int


class Results:
    def __init__(self) -> None:
        self.evenings: list[list[FinishedMatch]] = []
        """The oldest first."""

    def add(self, match: FinishedMatch) -> None:
        if not self._goes_on_at(match.date):
            self.evenings.append([])
        self.evenings[-1].append(match)

    def ever(self) -> Iterable[FinishedMatch]:
        return (match for evening in self.evenings for match in evening)

    def tonight(self) -> Sequence[FinishedMatch]:
        return self.evenings[-1] if self._goes_on_at(time.time()) else ()

    def _goes_on_at(self, date: float) -> bool:
        if not self.evenings:
            return False
        return date - self.evenings[-1][-1].date < BETWEEN_EVENINGS_SECONDS


def score_of(matches: Iterable[FinishedMatch], members: Iterable[int]) -> list[Score]:
    """For those of the members who have played. A stopped match counts for nobody."""
    wins, played = Counter[int](), Counter[int]()
    for match in matches:
        wins.update(match.winners)
        played.update(member.id for member in match.lineup if match.ending != "stopped")
    return [Score(member, wins[member], played[member]) for member in members if played[member]]
