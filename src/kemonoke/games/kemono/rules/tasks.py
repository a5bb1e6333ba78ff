"""A skill with its user and targets filled in: a list of tasks about particular places.

How many cards a task handles follows from the public sizes of the piles alone.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, cast

from kemonoke.core.game import CHANCE
from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.rules.events import CENTRE, Marked, Question, Shielded, Weighed

Area = int | Literal["centre", "discards"]
Sizes = Mapping[Area, int]


@dataclass(frozen=True, slots=True)
class Selection:
    """Some cards of one area, and who picks them."""

    area: Area
    picker: int | None
    """A seat or CHANCE; None takes every card."""
    count: int

    def amount(self, sizes: Sizes) -> int:
        return sizes[self.area] if self.picker is None else min(self.count, sizes[self.area])


@dataclass(frozen=True, slots=True)
class Look:
    selection: Selection
    by: int | None


@dataclass(frozen=True, slots=True)
class Move:
    selection: Selection
    to: Area


@dataclass(frozen=True, slots=True)
class Swap:
    selection: Selection
    other: Selection


@dataclass(frozen=True, slots=True)
class Shuffle:
    areas: tuple[Area, ...]


@dataclass(frozen=True, slots=True)
class Tell:
    question: Question
    to: int | None
    with_markers: bool = False


@dataclass(frozen=True, slots=True)
class Branch:
    question: Question
    then: "Tasks"
    otherwise: "Tasks"


@dataclass(frozen=True, slots=True)
class Choice:
    user: int
    options: "tuple[Tasks, ...]"
    source: skills.Either


@dataclass(frozen=True, slots=True)
class ByHand:
    user: int
    shielded: frozenset[int]
    moves_left: int = 8


@dataclass(frozen=True, slots=True)
class DiscardToLimit:
    """Every hand above the limit discards down to it."""


CardTask = Look | Move | Swap
Task = (
    CardTask
    | Shuffle
    | Tell
    | Branch
    | Choice
    | ByHand
    | DiscardToLimit
    | Marked
    | Shielded
    | Weighed
)
Tasks = tuple[Task, ...]


def selections(task: CardTask, sizes: Sizes) -> list[Selection]:
    """One item for each card that the task handles: an effect does as much as it can."""
    amount = task.selection.amount(sizes)
    if isinstance(task, Look):
        return [task.selection] * amount
    if isinstance(task, Move):
        if task.to == task.selection.area:
            return []
        gaps = len(CENTRE) - sizes["centre"]
        return [task.selection] * (min(amount, gaps) if task.to == "centre" else amount)

    here, there, other_amount = task.selection.area, task.other.area, task.other.amount(sizes)
    if "centre" in (here, there):
        # Each card takes the position of the one it is swapped with.
        pairs = sizes[here] // 2 if here == there else len(CENTRE)
        amount = other_amount = min(amount, other_amount, pairs)
    elif here == there or not (amount and other_amount):
        return []
    return [task.selection] * amount + [task.other] * other_amount


@dataclass(frozen=True, slots=True)
class SkillContext:
    """The user and targets of a skill, which turn words such as "them" into seats."""

    players: int
    user: int
    targets: tuple[int, ...]
    shielded: frozenset[int]

    def tasks_for(self, script: skills.Script) -> Tasks:
        return (*self._tasks_for_all(script.effects), DiscardToLimit())

    def _tasks_for_all(self, effects: tuple[skills.Effect, ...]) -> Tasks:
        return tuple(task for effect in effects for task in self._tasks(effect))

    def _tasks(self, effect: skills.Effect) -> Iterator[Task]:
        match effect:
            case skills.Look(verb, cards):
                for selection in self._selections(cards):
                    yield from self._look_before_picking(cards, selection)
                    yield Look(selection, self.user if verb == "see" else None)
            case skills.Move(_, cards, to):
                for selection in self._selections(cards):
                    yield from self._look_before_picking(cards, selection)
                    yield from (Move(selection, area) for area in self.areas(to))
            case skills.Swap(_, cards, other_cards):
                [selection], [other] = self._selections(cards), self._selections(other_cards)
                yield from self._look_before_picking(cards, selection)
                yield from self._look_before_picking(other_cards, other)
                yield Swap(selection, other)
            case skills.Shuffle(_, places):
                yield Shuffle(tuple({area: 0 for where in places for area in self.areas(where)}))
            case skills.Tell(verb, fact):
                for question in self._questions(fact):
                    yield DiscardToLimit()  # Only a hand within the limit has a role.
                    yield Tell(question, self.user if verb == "learn" else None, verb == "signal")
            case skills.If(_, fact, then, otherwise):
                yield DiscardToLimit()
                yield Branch(
                    self._questions(fact)[0],
                    self._tasks_for_all(then),
                    self._tasks_for_all(otherwise),
                )
            case skills.Either(_, options):
                yield Choice(self.user, tuple(map(self._tasks_for_all, options)), effect)
            case skills.ByHand():
                yield ByHand(self.user, self.shielded)
            case skills.Mark(_, who, marker):
                yield from (Marked(seat, marker) for seat in self._seats(who))
            case skills.Shield(_, who):
                yield from (Shielded(seat) for seat in self._seats(who))
            case skills.Weigh(_, who, weight):
                yield from (Weighed(seat, weight) for seat in self._seats(who))

    def _seats(self, who: skills.Who) -> tuple[int, ...]:
        if who in ("everyone", "others"):
            left_out = self.shielded | ({self.user} if who == "others" else set())
            return tuple(seat for seat in range(self.players) if seat not in left_out)
        named = {"them": self.targets, "first": self.targets[:1], "second": self.targets[1:]}
        return named.get(who, (self.user,))

    def areas(self, where: skills.Where) -> tuple[Area, ...]:
        return (where,) if where in ("centre", "discards") else self._seats(where)

    def _selections(self, cards: skills.Cards) -> list[Selection]:
        pickers = {"random": CHANCE, "user": self.user, "all": None}
        return [
            Selection(area, pickers.get(cards.picking, cast(int, area)), cards.count)
            for area in self.areas(cards.where)
        ]

    def _look_before_picking(self, cards: skills.Cards, selection: Selection) -> Iterator[Look]:
        if cards.are_seen_first() and selection.area != self.user:
            yield Look(Selection(selection.area, None, 1), self.user)

    def _questions(self, fact: skills.Fact) -> list[Question]:
        seats = self._seats(fact.who)
        if fact.other is not None:
            return [Question(fact.topic, seats + self._seats(fact.other), None)]
        return [Question(fact.topic, (seat,), fact.equals) for seat in seats]
