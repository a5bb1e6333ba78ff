"""What the talk so far amounts to, for one seat's screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, cast

from kemonoke.core.game import Said
from kemonoke.games.kemono.rules.contradictions import Contradiction, contradictions_in
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.view import KemonoView

# Notes are made for every push, so neither endless talk nor an owner's skills may make them slow. A
# round of the nine skills has about 100 events.
RECENT_STATEMENTS: Final = 150
MAX_EVENTS: Final = 400


@dataclass(frozen=True)
class OwnClaim:
    """What a player last said of their own hand."""

    role: Role | None
    cards: tuple[str, ...]
    stale: bool
    """The hand has changed since."""


@dataclass(frozen=True)
class TalkNotes:
    claims: tuple[OwnClaim | None, ...]
    contradictions: tuple[Contradiction, ...]
    """Those that anyone could notice."""
    doubtful: tuple[int, ...]
    """The seats in any contradiction that the viewer could notice, from their own cards too."""


def talk_notes(config: RoundConfig, view: KemonoView, talk: Sequence[Said]) -> TalkNotes | None:
    if len(view.history) > MAX_EVENTS:
        return None
    talk = talk[-RECENT_STATEMENTS:]
    public = Testimony(view, talk)
    known = found = contradictions_in(config, public)
    if view.seat is not None:
        known = contradictions_in(config, Testimony(view, talk, view.seat))
    return TalkNotes(
        tuple(own_claim(config, public, seat) for seat in range(config.players)),
        tuple(found),
        tuple(sorted({seat for each in known for seat in each.seats if seat != view.seat})),
    )


def own_claim(config: RoundConfig, testimony: Testimony, seat: int) -> OwnClaim | None:
    said = [word for word in testimony.words if word.speaker == word.pile.place == seat]
    if not said:
        return None
    role: Role | None = None
    cards: tuple[str, ...] = ()
    for word in (word for word in said if word.pile == said[-1].pile):
        if word.role:
            cards = cards if role in (None, word.role) else ()
            role = cast(Role, word.role)
        else:
            cards = word.cards
            if len(cards) == word.pile.size <= MAX_HAND_SIZE:
                role = config.identity_of(tuple(sorted(cards))).role
    return OwnClaim(role, cards, not testimony.is_current(said[-1]))
