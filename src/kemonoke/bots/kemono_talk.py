"""The plain Kemono player's table talk: it answers, reports, and half believes what it hears."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kemonoke.core.game import Said
from kemonoke.games.kemono.events import Seen
from kemonoke.games.kemono.roles import RoleCard
from kemonoke.games.kemono.view import KemonoView

Cards = Mapping[str, RoleCard]


def next_statement(view: KemonoView, talk: Sequence[Said], cards: Cards) -> str | None:
    """Whether it speaks depends on public things alone, so its silence gives nothing away."""
    if view.identity is None or view.phase not in ("skills", "talk") or view.ask:
        return None
    own = [said.statement for said in talk if said.seat == view.seat]
    reports = list(_reports(view, cards))
    if (reported := sum(statement.startswith("saw ") for statement in own)) < len(reports):
        return reports[reported]
    return "role citizen" if _owes_a_role(view, talk) else None


def hearsay(view: KemonoView, talk: Sequence[Said], cards: Cards) -> tuple[Counter[int], bool]:
    """How much speaks against each seat, and whether anyone has called for all to abstain."""
    rumours: Counter[int] = Counter()
    heard = {said for said in talk if said.seat != view.seat}
    for said in heard:
        match said.statement.split():
            case ["suspect", seat]:
                rumours[int(seat)] += 1
            case ["trust", seat]:
                rumours[int(seat)] -= 1
            case ["saw", seat, *seen] if seat.isdigit():
                rumours[int(seat)] += any(cards[card].role == "raccoon" for card in seen)
    return rumours, any(said.statement == "abstain" for said in heard)


def _reports(view: KemonoView, cards: Cards) -> Iterator[str]:
    """The raccoon team passes a raccoon's card off as a citizen's."""
    assert view.identity is not None
    harmless = next((card for card in view.deck if cards[card].role == "citizen"), None)
    for event in view.history:
        if isinstance(event, Seen) and event.by == view.seat and event.card:
            hides = view.identity.team == "raccoon" and cards[event.card].role == "raccoon"
            yield f"saw {event.place} {harmless if hides and harmless else event.card}"


def _owes_a_role(view: KemonoView, talk: Sequence[Said]) -> bool:
    """Once when others begin to claim roles, and again whenever it is asked."""
    owed = claimed = False
    for said in talk:
        is_claim = said.statement.startswith("role ")
        if said.seat == view.seat and is_claim:
            owed, claimed = False, True
        elif said.statement == f"ask {view.seat}" or (is_claim and not claimed):
            owed = True
    return owed
