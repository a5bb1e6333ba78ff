"""What one seat may know of a round, listed item by item."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.rules import illegal_reasons
from kemonoke.games.kemono.rules.events import CENTRE, Event, Position
from kemonoke.games.kemono.rules.resolution import Ask
from kemonoke.games.kemono.rules.roles import HAND_LIMIT, Identity
from kemonoke.games.kemono.rules.vote import Verdict

if TYPE_CHECKING:
    from kemonoke.games.kemono.rules.state import KemonoState

Phase = Literal["deal", "ready", "skills", "talk", "vote", "reveal"]


@dataclass(frozen=True)
class PlayerView:
    cards: int
    uses_left: int
    markers: tuple[str, ...]
    shielded: bool
    weight: int
    agreed: bool
    voted: bool


@dataclass(frozen=True)
class SkillView:
    id: str
    taken_by: int | None
    ban: illegal_reasons.Ban | None
    """Why the viewer cannot use it on anyone now."""


@dataclass(frozen=True)
class Reveal:
    hands: tuple[tuple[str, ...], ...]
    identities: tuple[Identity | None, ...]
    centre: tuple[str | None, ...]
    discards: tuple[str, ...]
    verdict: Verdict | None
    """None only in an open view of a round that is still going on."""


@dataclass(frozen=True)
class KemonoView:
    game: Literal["kemono"]
    seat: int | None
    phase: Phase
    deck: tuple[str, ...]
    players: tuple[PlayerView, ...]
    centre: tuple[Position, ...]
    discards: int
    skills: tuple[SkillView, ...]
    ask: Ask | None
    hand: tuple[str, ...]
    identity: Identity | None
    ballot: str | None
    """The viewer's own sealed ballot, as the step that cast it."""
    history: tuple[Event, ...]
    reveal: Reveal | None


# There are few different ones, and finding one costs less than making it.
_player_view = lru_cache(maxsize=4096)(PlayerView)
_skill_view = lru_cache(maxsize=4096)(SkillView)


def view_of(
    state: "KemonoState",
    viewer: int | None,
    players: tuple[PlayerView, ...],
    *,
    face_up: bool = False,
) -> KemonoView:
    seat = as_integer(viewer)
    if viewer is not None and seat not in state.seats:
        raise KemonokeError(f"{quoted(viewer)} is no seat of this round")
    cave = state.cave
    face_up = face_up or state.verdict is not None
    return KemonoView(
        game="kemono",
        seat=seat,
        phase=state.phase,
        deck=state.rules.options.deck,
        players=players,
        centre=tuple(position for position in CENTRE if cave.piles[position]),
        discards=len(cave.piles["discards"]),
        skills=_skills(state, seat),
        ask=state.resolution.ask,
        hand=() if seat is None else cave.piles[seat],
        identity=None if seat is None else _identity(state, seat),
        ballot=ballot_text(state.ballots[seat]) if seat in state.ballots else None,
        history=cave.history if face_up else state.events(seat),
        reveal=_reveal(state) if face_up else None,
    )


def ballot_text(target: int | None) -> str:
    return "abstain" if target is None else f"vote {target}"


def players_of(state: "KemonoState") -> tuple[PlayerView, ...]:
    """The same in every seat's view."""
    cave = state.cave
    return tuple(
        _player_view(
            cards=len(cave.piles[seat]),
            uses_left=state.uses_left(seat),
            markers=cave.markers[seat],
            shielded=seat in cave.shielded,
            weight=cave.weights[seat],
            agreed=seat in state.agreed,
            voted=seat in state.ballots,
        )
        for seat in state.seats
    )


def _skills(state: "KemonoState", seat: int | None) -> tuple[SkillView, ...]:
    offers = None if seat is None else state.offers(seat)
    return tuple(
        _skill_view(skill, state.taken.get(skill), offers[skill].ban if offers else None)
        for skill in state.rules.options.skills
    )


def _identity(state: "KemonoState", seat: int) -> Identity | None:
    """In the middle of a skill a hand may be too large or too small to have one."""
    return state.identity(seat) if 1 <= len(state.cave.piles[seat]) <= HAND_LIMIT else None


def _reveal(state: "KemonoState") -> Reveal:
    piles = state.cave.piles
    return Reveal(
        hands=tuple(piles[seat] for seat in state.seats),
        identities=tuple(_identity(state, seat) for seat in state.seats),
        centre=tuple(next(iter(piles[position]), None) for position in CENTRE),
        discards=piles["discards"],
        verdict=state.verdict,
    )
