"""When a skill cannot be used: the sheet's five bans, and those of our rulings."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from kemonoke.games.kemono.rules.round_config import Use
from kemonoke.games.kemono.rules.skill_legality import foresee
from kemonoke.games.kemono.rules.tasks import Area, Cast

if TYPE_CHECKING:
    from kemonoke.games.kemono.rules.state import KemonoState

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


class Offer(NamedTuple):
    """What one skill holds for one player now."""

    actions: tuple[int, ...]
    ban: Ban | None
    """Why it cannot be used on anyone; None if some target will do."""


class _Counts(NamedTuple):
    """All that a skill's effect is judged on. None of it is secret."""

    players: int
    shielded: frozenset[int]
    sizes: tuple[tuple[Area, int], ...]


def ban(state: "KemonoState", seat: int, use: Use) -> Ban | None:
    if use.skill.id not in state.rules.uses_of:
        return "not-laid-out"
    if use.skill.id in state.taken:
        return "taken"
    return _player_ban(state, seat) or _effect_ban(_counts(state), seat, use)


def offers(state: "KemonoState", seat: int) -> dict[str, Offer]:
    """By skill, for those that were laid out."""
    barred = _player_ban(state, seat)
    if barred:
        found = dict.fromkeys(state.rules.uses_of, Offer((), barred))
    else:
        counts = _counts(state)
        found = {skill: _offer(counts, seat, uses) for skill, uses in _untaken(state)}
    return found | dict.fromkeys(state.taken, Offer((), "taken"))


def any_skill_left(state: "KemonoState") -> bool:
    """Sharing only delays a skill, so it is not asked here."""
    counts = _counts(state)
    return any(
        _offer(counts, seat, uses).actions
        for seat in state.seats
        if state.uses_left(seat)
        for _, uses in _untaken(state)
    )


def _untaken(state: "KemonoState") -> Iterator[tuple[str, tuple[Use, ...]]]:
    return (each for each in state.rules.uses_of.items() if each[0] not in state.taken)


def _counts(state: "KemonoState") -> _Counts:
    return _Counts(len(state.seats), state.cave.shielded, tuple(state.cave.sizes().items()))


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


@lru_cache(maxsize=50_000)
def _offer(counts: _Counts, seat: int, uses: tuple[Use, ...]) -> Offer:
    found = {use.action: _effect_ban(counts, seat, use) for use in uses}
    if actions := tuple(action for action, reason in found.items() if reason is None):
        return Offer(actions, None)
    return Offer((), next((why for why in found.values() if why != "wrong-target"), "wrong-target"))


def _effect_ban(counts: _Counts, seat: int, use: Use) -> Ban | None:
    players, script = counts.players, use.skill.script
    if script.naming in ("other", "two-others") and seat in use.targets:
        return "wrong-target"
    if script.naming == "neighbour" and (use.targets[0] - seat) % players not in (1, players - 1):
        return "wrong-target"
    if counts.shielded.intersection(use.targets):
        return "shielded"
    plan = Cast(players, seat, use.targets, counts.shielded).plan(script)
    outlook = foresee(plan, dict(counts.sizes))
    if not outlook.safe:
        return "empty-hand"
    return None if outlook.useful else "no-effect"
