"""A tournament's progress. It is worked out from the room's log, as its tables' matches are."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Final

from kemonoke.core import entries
from kemonoke.rooms.tournament import pairing
from kemonoke.rooms.tournament.standings import Form, Game, Tie, forms_after, opponents_points

ENTRANTS: Final = range(3, 33)


def usual_rounds(entrants: int) -> int:
    """As many as a knockout takes.

    >>> [usual_rounds(count) for count in (3, 4, 5, 8, 32)]
    [2, 2, 3, 3, 5]
    """
    return (entrants - 1).bit_length()


def most_rounds(entrants: int) -> int:
    """After so many, everyone has met everyone."""
    return entrants - 1 + entrants % 2


@dataclass(frozen=True)
class Standing:
    member: int
    points: float
    place: int
    """From 1. Those whom nothing parts share one."""
    opponents_points: float


class Tournament:
    def __init__(self, start: entries.StartTournament) -> None:
        self.format = start.format
        self.round_count = start.rounds
        self.games_a_tie = start.games
        self.entrants = list(start.entrants)
        """In the order of the lot, and then of their arrival."""
        self.rounds: list[list[Tie]] = []
        self._was_stopped = False

    @property
    def ties(self) -> list[Tie]:
        """Those of the latest round."""
        return self.rounds[-1] if self.rounds else []

    def apply(self, entry: entries.Round | entries.NameWinner | entries.StopTournament) -> None:
        match entry:
            case entries.Round():
                self.rounds.append([Tie(members) for members in entry.pairings])
                self.entrants += [m for m in chain(*entry.pairings) if m not in self.entrants]
            case entries.NameWinner():
                self.tie_of(entry.member).named_winner = entry.member
            case entries.StopTournament():
                self._was_stopped = True
                for tie in self.ties:
                    tie.games = [game for game in tie.games if game.winners is not None]

    def game_started(self, table: int, lineup: Sequence[int]) -> None:
        first, second = lineup
        self.tie_of(first).games.append(Game(table, first, second))

    def game_ended(self, table: int, winners: Sequence[int]) -> None:
        for game in (game for tie in self.ties for game in tie.games if game.table == table):
            game.winners = winners

    def tie_of(self, member: int) -> Tie:
        return next(tie for tie in self.ties if member in tie.members)

    def winner_of(self, tie: Tie) -> int | None:
        """None until its games are over, and if they leave it level."""
        if tie.named_winner is not None:
            return tie.named_winner
        if len(tie.members) < 2:
            return next(iter(tie.members), None)
        if not self._is_played_out(tie):
            return None
        worse, better = sorted(tie.members, key=tie.points_of)
        return better if tie.points_of(better) > tie.points_of(worse) else None

    def is_drawn(self, tie: Tie) -> bool:
        return (
            self.format == "knockout" and self._is_played_out(tie) and self.winner_of(tie) is None
        )

    def is_playing(self) -> bool:
        return any(game.winners is None for tie in self.ties for game in tie.games)

    def unsettled(self) -> list[Tie]:
        """Knockout ties that need another game: their second, or one to break a draw."""
        if self.format == "swiss":
            return []
        return [tie for tie in self.ties if len(tie.members) == 2 and self.winner_of(tie) is None]

    def is_finished(self) -> bool:
        is_last = len(self.rounds) == self.round_count
        return self._was_stopped or (is_last and not self.is_playing() and not self.unsettled())

    def next_pairings(self, present: Collection[int]) -> list[list[int]]:
        """Of those who are there to play. A late arrival enters a Swiss tournament on no points."""
        forms = self._forms(present)
        if self.format == "swiss":
            entrants = [member for member in forms if member in present][: ENTRANTS[-1]]
            return pairing.swiss_round(entrants, forms, self.round_count)
        if not self.rounds:
            return pairing.first_knockout_round(self.entrants)
        winners = map(self.winner_of, self.ties)
        return pairing.later_knockout_round([w if w in present else None for w in winners], forms)

    def standings(self) -> list[Standing]:
        forms = self._forms()
        through = set(map(self.winner_of, self.ties))

        def merit(member: int) -> tuple[float, float]:
            if self.format == "swiss":
                return forms[member].points, opponents_points(member, forms)
            return forms[member].rounds, member in through

        merits = {member: merit(member) for member in forms}
        return [
            Standing(
                member,
                forms[member].points,
                1 + sum(other > merits[member] for other in merits.values()),
                opponents_points(member, forms),
            )
            for member in sorted(forms, key=merits.__getitem__, reverse=True)
        ]

    def _is_played_out(self, tie: Tie) -> bool:
        return len(tie.games) >= self.games_a_tie and tie.games[-1].winners is not None

    def _forms(self, newcomers: Collection[int] = ()) -> dict[int, Form]:
        return forms_after(chain(*self.rounds), [*self.entrants, *newcomers])
