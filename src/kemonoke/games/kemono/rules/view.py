"""What one seat may know of a round, listed item by item."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import Any, Literal, NamedTuple

from kemonoke.games.kemono.rules.events import CENTRE, CentrePosition, Event
from kemonoke.games.kemono.rules.illegal_reasons import IllegalReason, OpenSkills
from kemonoke.games.kemono.rules.resolution import Ask
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Identity
from kemonoke.games.kemono.rules.round_data import Phase, RoundData
from kemonoke.games.kemono.rules.vote import Verdict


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
    ban: IllegalReason | None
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
    centre: tuple[CentrePosition, ...]
    discards: int
    skills: tuple[SkillView, ...]
    ask: Ask | None
    hand: tuple[str, ...]
    identity: Identity | None
    ballot: str | None
    """The viewer's own sealed ballot, as the step that cast it."""
    history: tuple[Event, ...]
    reveal: Reveal | None
    skills_used_up: bool
    """It is still skill time, but nobody can use another skill."""


class TableView(NamedTuple):
    """What is the same in every seat's view, and worth working out only once."""

    players: tuple[PlayerView, ...]
    centre: tuple[CentrePosition, ...]
    taken_by: tuple[int | None, ...]


# Few distinct values occur, and looking one up is cheaper than constructing it.
_player_view = lru_cache(maxsize=4096)(PlayerView)
_skill_view = lru_cache(maxsize=4096)(SkillView)


def view_fields(
    round_: RoundData,
    seat: int | None,
    table: TableView,
    skills: OpenSkills,
    *,
    face_up: bool = False,
) -> dict[str, Any]:
    """Those of `KemonoView`. `table` and `skills` are passed in because the state caches them."""
    zones, options = round_.zones, round_.config.options
    reasons = repeat(None) if seat is None else skills.reasons(seat)
    face_up = face_up or round_.verdict is not None
    return {
        "game": "kemono",
        "seat": seat,
        "phase": round_.phase,
        "deck": options.deck,
        "players": table.players,
        "centre": table.centre,
        "discards": len(zones.piles["discards"]),
        "skills": tuple(map(_skill_view, options.skills, table.taken_by, reasons)),
        "ask": round_.resolution.ask,
        "hand": () if seat is None else zones.piles[seat],
        "identity": None if seat is None else _identity(round_, seat),
        "ballot": ballot_text(round_.ballots[seat]) if seat in round_.ballots else None,
        "history": tuple(zones.history if face_up else zones.known[seat]),
        "reveal": _reveal(round_) if face_up else None,
        "skills_used_up": skills.used_up,
    }


def ballot_text(target: int | None) -> str:
    return "abstain" if target is None else f"vote {target}"


def table_view(round_: RoundData) -> TableView:
    zones = round_.zones
    players = tuple(
        _player_view(
            cards=len(zones.piles[seat]),
            uses_left=round_.uses_left(seat),
            markers=zones.markers[seat],
            shielded=seat in zones.shielded,
            weight=zones.weights[seat],
            agreed=seat in round_.agreed,
            voted=seat in round_.ballots,
        )
        for seat in round_.seats
    )
    taken_by = tuple(map(round_.taken.get, round_.config.options.skills))
    return TableView(players, tuple(filter(zones.piles.get, CENTRE)), taken_by)


def _identity(round_: RoundData, seat: int) -> Identity | None:
    """None in the middle of a skill, if the hand is empty or over the limit."""
    return round_.identity(seat) if 1 <= len(round_.zones.piles[seat]) <= MAX_HAND_SIZE else None


def _reveal(round_: RoundData) -> Reveal:
    piles = round_.zones.piles
    return Reveal(
        hands=tuple(piles[seat] for seat in round_.seats),
        identities=tuple(_identity(round_, seat) for seat in round_.seats),
        centre=tuple(next(iter(piles[position]), None) for position in CENTRE),
        discards=piles["discards"],
        verdict=round_.verdict,
    )
