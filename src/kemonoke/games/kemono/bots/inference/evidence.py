"""A seat's evidence: the round's events and the players' claims, in the order they happened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.stories import Setting
from kemonoke.games.kemono.bots.strategy import LookedAt
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.events import Event
from kemonoke.games.kemono.rules.timeline import Look, looks, timeline
from kemonoke.games.kemono.rules.view import KemonoView


@dataclass(frozen=True, slots=True)
class Claim:
    """A statement about cards, at the time that it was made."""

    seat: int
    role: str | None = None
    cards: tuple[str, ...] = ()
    sights: tuple[int, ...] = ()
    """Where in the history the speaker saw the cards; empty for their own hand."""
    looked_at: LookedAt | None = None
    setting: Setting | None = None


Evidence = tuple[tuple[int, Event | Claim], ...]


def evidence_in(
    view: KemonoView, talk: Sequence[Said], settings: Mapping[Said, Setting], *, in_public: bool
) -> Evidence:
    """The events and claims about cards, each with the number of events before it."""
    found: list[tuple[int, Event | Claim]] = []
    taken = looks(view.history)
    for number, item in timeline(view, talk):
        if isinstance(item, Said):
            if claim := claim_in(item, taken, number):
                found.append((number, replace(claim, setting=settings.get(item))))
        elif not isinstance(item, events.Acted):
            found.append((number, _in_public(item) if in_public else item))
    return tuple(found)


def claim_in(said: Said, taken: Sequence[Look], events_before: int) -> Claim | None:
    """None for an opinion, or for a report of a look that everyone knows had not been taken."""
    match said.statement.split():
        case ["role", role]:
            return Claim(said.seat, role=role)
        case ["cards", *cards]:
            return Claim(said.seat, cards=tuple(sorted(cards)))
        case ["saw", place, *cards]:
            for look in reversed(taken):
                is_meant = look.seat == said.seat and str(look.place) == place
                if is_meant and (sights := tuple(n for n in look.sights if n < events_before)):
                    return Claim(said.seat, None, tuple(sorted(cards)), sights, looked_at(look))
    return None


def looked_at(look: Look) -> LookedAt:
    return "hand" if isinstance(look.place, int) else "table"


def _in_public(event: Event) -> Event:
    """The event as a spectator knows it."""
    match event:
        case events.Seen(by=None) | events.Told(to=None):
            return event
    return events.face_down(event) if isinstance(event, events.Secret) else event


def latest_opinions(talk: Sequence[Said]) -> dict[int, tuple[str, int | None]]:
    """By speaker: whom they suspect or trust, or their call to abstain."""
    found: dict[int, tuple[str, int | None]] = {}
    for said in talk:
        verb, _, seat = said.statement.partition(" ")
        if verb in ("suspect", "trust", "abstain"):
            found[said.seat] = (verb, int(seat) if seat else None)
    return found
