"""A guided first game: a match whose every step is fixed, played by the real rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal

from kemonoke.core.entries import Entry
from kemonoke.core.game import CHANCE
from kemonoke.core.localized import Localized

LEARNER: Final = 0


@dataclass(frozen=True, slots=True)
class Beat:
    actor: int
    text: str
    coach: Localized | None = None
    """Shown before it is made."""
    kind: Literal["step", "say"] = "step"

    def entry(self) -> Entry:
        if self.kind == "say":
            return Entry("say", 0, {"seat": self.actor, "statement": self.text})
        return Entry("step", 0, {"actor": self.actor, "action": self.text})


@dataclass(frozen=True, slots=True)
class Lesson:
    options: Mapping[str, Any]
    beats: tuple[Beat, ...]
    farewell: Localized


def by_chance(verb: str, *outcomes: str) -> list[Beat]:
    return [Beat(CHANCE, f"{verb} {outcome}") for outcome in outcomes]
