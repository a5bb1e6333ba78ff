"""What each entrant has done so far."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field


@dataclass
class Game:
    table: int
    first: int
    second: int
    winners: Sequence[int] | None = None
    """None while it is being played, and empty for a draw."""

    def points_of(self, member: int) -> float:
        if self.winners is None:
            return 0
        return float(member in self.winners) if self.winners else 0.5


@dataclass
class Tie:
    """Two who meet in a round. One alone has a bye; none is an empty place in a bracket."""

    members: Sequence[int]
    games: list[Game] = field(default_factory=list)
    named_winner: int | None = None
    """The host may settle a drawn tie."""

    def points_of(self, member: int) -> float:
        return 1 if len(self.members) == 1 else sum(game.points_of(member) for game in self.games)


@dataclass
class Form:
    points: float = 0
    met: Counter[int | None] = field(default_factory=Counter)
    """How often they have had each opponent. None counts their byes."""
    lead: int = 0
    """How many more games they have gone first in than second."""
    went_first_last: bool = False
    rounds: int = 0


def forms_after(ties: Iterable[Tie], members: Iterable[int]) -> dict[int, Form]:
    forms = {member: Form() for member in members}
    for tie in ties:
        for member in tie.members:
            form = forms.setdefault(member, Form())
            form.points += tie.points_of(member)
            form.met[next((each for each in tie.members if each != member), None)] += 1
            form.rounds += 1
            for game in tie.games:
                form.went_first_last = game.first == member
                form.lead += 1 if form.went_first_last else -1
    return forms


def opponents_points(member: int, forms: dict[int, Form]) -> float:
    """The Buchholz score, which parts those who are level in a Swiss tournament."""
    met = forms[member].met
    return sum(forms[each].points * met[each] for each in met if each is not None)
