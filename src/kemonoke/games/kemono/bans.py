"""When a skill cannot be used: the sheet's five bans, and those of our rulings."""

from functools import lru_cache
from typing import TYPE_CHECKING, Final, Literal

from kemonoke.games.kemono.foresight import foresee
from kemonoke.games.kemono.rules import Use
from kemonoke.games.kemono.tasks import Area, Cast

if TYPE_CHECKING:
    from kemonoke.games.kemono.state import KemonoState

Ban = Literal[
    "not-laid-out",
    "taken",
    "not-started",
    "talk-only",
    "no-uses-left",
    "resolving",
    "share-skills",
    "wrong-target",
    "shielded",
    "empty-hand",
    "no-effect",
]

REASONS: Final[dict[Ban, str]] = {
    "not-laid-out": "that skill is not in this round",
    "taken": "that skill card is already taken",
    "not-started": "skill time has not begun",
    "talk-only": "skill time is over",
    "no-uses-left": "you have no use left",
    "resolving": "another skill is being resolved",
    "share-skills": "everyone must have had a skill, or passed, before you take a second",
    "wrong-target": "that skill cannot name that player",
    "shielded": "that hand is shielded",
    "empty-hand": "it would leave a hand with no card",
    "no-effect": "it would do nothing",
}


def ban(state: "KemonoState", seat: int, use: Use) -> Ban | None:
    return _card_ban(state, use) or _player_ban(state, seat) or _effect_ban(state, seat, use)


def skill_ban(state: "KemonoState", seat: int, skill: str) -> Ban | None:
    """Why the skill cannot be used on anyone; None if some target will do."""
    reason: Ban = "wrong-target"
    for use in state.rules.uses.values():
        if use.skill.id == skill:
            found = ban(state, seat, use)
            if found is None:
                return None
            reason = found if reason == "wrong-target" else reason
    return reason


def any_skill_left(state: "KemonoState") -> bool:
    """Sharing only delays a skill, so it is not asked here."""
    return any(
        _effect_ban(state, seat, use) is None
        for use in state.rules.uses.values()
        if _card_ban(state, use) is None
        for seat in state.seats
        if state.uses_left(seat)
    )


def _card_ban(state: "KemonoState", use: Use) -> Ban | None:
    if use.skill.id not in state.rules.options.skills:
        return "not-laid-out"
    return "taken" if use.skill.id in state.taken else None


def _player_ban(state: "KemonoState", seat: int) -> Ban | None:
    if state.phase != "skills":
        return "not-started" if state.phase in ("deal", "ready") else "talk-only"
    if not state.uses_left(seat):
        return "no-uses-left"
    if state.resolution.busy():
        return "resolving"
    if seat in state.taken.values() and any(map(state.holds_others_back, state.seats)):
        return "share-skills"
    return None


def _effect_ban(state: "KemonoState", seat: int, use: Use) -> Ban | None:
    naming = use.skill.script.naming
    if naming in ("other", "two-others") and seat in use.targets:
        return "wrong-target"
    players = len(state.seats)
    if naming == "neighbour" and (use.targets[0] - seat) % players not in (1, players - 1):
        return "wrong-target"
    if state.shielded.intersection(use.targets):
        return "shielded"
    return _outlook_ban(state.cast(seat, use), use, tuple(state.cave.sizes().items()))


@lru_cache(maxsize=20_000)
def _outlook_ban(cast: Cast, use: Use, sizes: tuple[tuple[Area, int], ...]) -> Ban | None:
    outlook = foresee(cast.plan(use.skill.script), dict(sizes))
    if not outlook.safe:
        return "empty-hand"
    return None if outlook.useful else "no-effect"
