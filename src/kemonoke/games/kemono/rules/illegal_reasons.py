"""Why a skill cannot be used: the rule sheet's five reasons, and those of our rulings."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from kemonoke.games.kemono.rules.cases import Cases, cases_of
from kemonoke.games.kemono.rules.every_use import Predictions, predict_every_use
from kemonoke.games.kemono.rules.round_config import Use
from kemonoke.games.kemono.rules.round_data import RoundData
from kemonoke.games.kemono.rules.tasks import Area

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


_TAKEN: Final = Availability((), "taken")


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
    if reason := _player_reason(round_, seat):
        return reason
    counts, uses = _counts(round_), round_.config.uses_of[use.skill.id]
    if use.action in _availabilities(counts, uses)[seat].actions:
        return None
    return _effect_reason(*_predicted(counts, uses), seat, uses.index(use))


class OpenSkills:
    """The skills as they stand at one step. What all seats share is worked out once."""

    def __init__(self, round_: RoundData) -> None:
        self._player_reasons = [_player_reason(round_, seat) for seat in round_.seats]
        self._is_taken = [skill in round_.taken for skill in round_.config.uses_of]
        self._by_seat: list[tuple[Availability, ...]] = []
        self.used_up = False
        """It is skill time, but nobody will be able to use another skill."""
        if round_.phase == "skills" and not round_.resolution.busy():
            self._by_seat = _by_seat(round_)
            # `share_skills` only delays a skill, so it is ignored.
            able = filter(round_.uses_left, round_.seats)
            self.used_up = not any(map(self._unhindered_uses, able))

    def uses(self, seat: int) -> list[int]:
        return [] if self._player_reasons[seat] else self._unhindered_uses(seat)

    def reasons(self, seat: int) -> tuple[IllegalReason | None, ...]:
        """For each skill that was laid out, why the seat cannot use it on anyone."""
        if reason := self._player_reasons[seat]:
            return tuple(["taken" if is_taken else reason for is_taken in self._is_taken])
        return tuple([each.reason for each in self._by_seat[seat]])

    def _unhindered_uses(self, seat: int) -> list[int]:
        uses: list[int] = []
        for each in self._by_seat[seat]:
            uses += each.actions
        return uses


def _by_seat(round_: RoundData) -> list[tuple[Availability, ...]]:
    """Of each skill that was laid out, as far as its card decides."""
    counts, taken = _counts(round_), [_TAKEN] * len(round_.seats)
    by_skill = [
        taken if skill in round_.taken else _availabilities(counts, uses)
        for skill, uses in round_.config.uses_of.items()
    ]
    return list(zip(*by_skill, strict=True)) or [()] * len(round_.seats)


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


@lru_cache(maxsize=4096)
def _availabilities(counts: _PublicCounts, uses: tuple[Use, ...]) -> list[Availability]:
    """Of one skill, by seat."""
    cases, predictions = _predicted(counts, uses)
    found = []
    for seat, named in enumerate(cases.of_user):
        if actions := [uses[n].action for n, case in named.items() if predictions.usable[case]]:
            found.append(Availability(tuple(actions), None))
        else:
            reasons = (_effect_reason(cases, predictions, seat, n) for n in range(len(uses)))
            telling = next((why for why in reasons if why != "wrong-target"), None)
            found.append(Availability((), telling or "wrong-target"))
    return found


def _predicted(counts: _PublicCounts, uses: tuple[Use, ...]) -> tuple[Cases, Predictions]:
    script, target_lists = uses[0].skill.script, tuple([use.targets for use in uses])
    cases = cases_of(counts.players, script.naming, target_lists, counts.shielded)
    return cases, predict_every_use(script, cases, dict(counts.sizes))


def _effect_reason(
    cases: Cases, predictions: Predictions, seat: int, target_list: int
) -> IllegalReason | None:
    if (case := cases.of_user[seat].get(target_list)) is None:
        return "shielded" if cases.may_name(seat, target_list) else "wrong-target"
    if not predictions.safe[case]:
        return "empty-hand"
    return None if predictions.usable[case] else "no-effect"
