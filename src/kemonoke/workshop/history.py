"""A set's latest changes, which are stored beside it so that each can be undone."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Final

from kemonoke.core.errors import NotFound
from kemonoke.core.localized import Localized
from kemonoke.core.serialization import to_json
from kemonoke.workshop.changes import Change, joined

MAX_CHANGES: Final = 200
MAX_BYTES: Final = 2_000_000
KEEP_DAYS: Final = 30
TYPING_SECONDS: Final = 60


@dataclass(frozen=True, slots=True)
class History:
    """A change is stored here before the set is, so no failure can leave one that cannot be undone.

    Until the set is seen to hold its result, it is only proposed.
    """

    changes: tuple[Change, ...] = ()
    """The oldest first."""
    proposed: dict[str, Change] = field(default_factory=dict)
    """By the hash of the set that each would make. Several devices may save at once."""

    def proposing(self, change: Change, result: bytes) -> "History":
        return replace(self, proposed=self.proposed | {_digest(result): change})

    def settled(self, stored_set: bytes) -> "History":
        """Takes in the proposal that was stored, if one was, and drops those that lost to it."""
        change = self.proposed.get(_digest(stored_set))
        if change is None:
            return self
        if self.changes and self.is_typing(change.typed_in, change.at):
            return History(_newest((*self.changes[:-1], joined(self.changes[-1], change))))
        number = self.changes[-1].number + 1 if self.changes else 1
        return History(_newest((*self.changes, replace(change, number=number))))

    def is_typing(self, typed_in: str | None, now: int) -> bool:
        """Whether the latest change was a keystroke in the same field, a moment ago."""
        return typed_in is not None and any(
            last.typed_in == typed_in and now - last.at <= TYPING_SECONDS
            for last in self.changes[-1:]
        )

    def numbered(self, number: int) -> Change:
        for change in self.changes:
            if change.number == number:
                return change
        problem = Localized("その変更はもう残っていません", "that change is no longer kept")
        raise NotFound(problem, code="not-kept")

    def last_renaming(self, pile: str, card: str) -> Change | None:
        for change in reversed(self.changes):
            for each in change.cards:
                if (each.pile, each.card) == (pile, card) and "name" in each.before:
                    return change
        return None


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _newest(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """The largest change is not counted, so that even the largest set's import can be undone."""
    total = largest = kept = 0
    for change in reversed(changes[-MAX_CHANGES:]):
        size = len(to_json(change).encode())
        total, largest = total + size, max(largest, size)
        if total - largest > MAX_BYTES:
            break
        kept += 1
    return changes[-kept:]
