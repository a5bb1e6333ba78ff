"""Why a skill cannot be used: the rule sheet's five reasons, and those of our rulings."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from kemonoke.games.kemono.rules.round_config import Use
from kemonoke.games.kemono.rules.round_data import RoundData
from kemonoke.games.kemono.rules.skill_legality import predict
from kemonoke.games.kemono.rules.tasks import Area, SkillContext

IllegalReason = Literal[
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


class Availability(NamedTuple):
    """The ways in which one player can use one skill now."""

    actions: tuple[int, ...]
    reason: IllegalReason | None
    """Why it cannot be used on anyone; None if some target will do."""


class _PublicCounts(NamedTuple):
    """Everything that decides whether a skill's effect is legal. None of it is secret."""

    players: int
    shielded: frozenset[int]
    sizes: tuple[tuple[Area, int], ...]


def why_cannot_use(round_: RoundData, seat: int, use: Use) -> IllegalReason | None:
    if use.skill.id not in round_.config.uses_of:
        return "not-laid-out"
    if use.skill.id in round_.taken:
        return "taken"
    return _player_reason(round_, seat) or _effect_reason(_counts(round_), seat, use)


def availability_by_skill(round_: RoundData, seat: int) -> dict[str, Availability]:
    """The availability of each skill that was laid out."""
    reason = _player_reason(round_, seat)
    if reason:
        found = dict.fromkeys(round_.config.uses_of, Availability((), reason))
    else:
        counts = _counts(round_)
        found = {skill: _availability(counts, seat, uses) for skill, uses in _untaken(round_)}
    return found | dict.fromkeys(round_.taken, Availability((), "taken"))


def skills_are_used_up(round_: RoundData) -> bool:
    """Whether it is skill time, but nobody will be able to use another skill.

    `share_skills` only delays a skill, so it is ignored.
    """
    if round_.phase != "skills" or round_.resolution.busy():
        return False
    counts = _counts(round_)
    return not any(
        _availability(counts, seat, uses).actions
        for seat in round_.seats
        if round_.uses_left(seat)
        for _, uses in _untaken(round_)
    )


def _untaken(round_: RoundData) -> Iterator[tuple[str, tuple[Use, ...]]]:
    return (each for each in round_.config.uses_of.items() if each[0] not in round_.taken)


def _counts(round_: RoundData) -> _PublicCounts:
    return _PublicCounts(
        len(round_.seats), round_.zones.shielded, tuple(round_.zones.sizes().items())
    )


def _player_reason(round_: RoundData, seat: int) -> IllegalReason | None:
    if round_.phase != "skills":
        return "not-started" if round_.phase in ("deal", "ready") else "talk-only"
    if not round_.uses_left(seat):
        return "no-uses-left"
    if round_.resolution.busy():
        return "resolving"
    if seat in round_.taken.values() and any(map(round_.blocks_second_skills, round_.seats)):
        return "share-skills"
    return None


@lru_cache(maxsize=50_000)
def _availability(counts: _PublicCounts, seat: int, uses: tuple[Use, ...]) -> Availability:
    found = {use.action: _effect_reason(counts, seat, use) for use in uses}
    if actions := tuple(action for action, reason in found.items() if reason is None):
        return Availability(actions, None)
    return Availability(
        (), next((why for why in found.values() if why != "wrong-target"), "wrong-target")
    )


def _effect_reason(counts: _PublicCounts, seat: int, use: Use) -> IllegalReason | None:
    players, script = counts.players, use.skill.script
    if script.naming in ("other", "two-others") and seat in use.targets:
        return "wrong-target"
    if script.naming == "neighbour" and (use.targets[0] - seat) % players not in (1, players - 1):
        return "wrong-target"
    if counts.shielded.intersection(use.targets):
        return "shielded"
    tasks = SkillContext(players, seat, use.targets, counts.shielded).tasks_for(script)
    prediction = predict(tasks, dict(counts.sizes))
    if not prediction.safe:
        return "empty-hand"
    return None if prediction.useful else "no-effect"
