"""A guided first game: a match whose every step is fixed, played by the real rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal

from kemonoke.core.entries import MatchEntry, Say, Step
from kemonoke.core.game import CHANCE
from kemonoke.core.localized import Localized

LEARNER: Final = 0


@dataclass(frozen=True, slots=True)
class LessonStep:
    actor: int
    text: str
    coach: Localized | None = None
    """Shown before the step is made."""
    kind: Literal["step", "say"] = "step"

    def entry(self) -> MatchEntry:
        return (Say if self.kind == "say" else Step)(0, self.actor, self.text)


@dataclass(frozen=True, slots=True)
class Lesson:
    options: Mapping[str, Any]
    steps: tuple[LessonStep, ...]
    farewell: Localized


def by_chance(verb: str, *outcomes: str) -> list[LessonStep]:
    return [LessonStep(CHANCE, f"{verb} {outcome}") for outcome in outcomes]
