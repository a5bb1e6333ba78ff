"""Working through a skill's tasks, stopping wherever someone must pick."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from kemonoke.core.game import CHANCE
from kemonoke.core.localized import Localized
from kemonoke.games.kemono.rules import by_hand, events, facts, tasks
from kemonoke.games.kemono.rules.events import Place, Question
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, RoleCard
from kemonoke.games.kemono.rules.skill_legality import open_options
from kemonoke.games.kemono.rules.tasks import Area, Selection, Tasks
from kemonoke.games.kemono.rules.zones import Zones
from kemonoke.games.kemono.text.card_text import option_text

Purpose = Literal["see", "show", "move", "discard", "swap", "choose", "by-hand"]


@dataclass(frozen=True, slots=True)
class Ask:
    """The pick that a skill is waiting for. This much of it is public."""

    picker: int
    purpose: Purpose
    area: Area | None
    options: tuple[Localized, ...] = ()


class Resolution:
    def __init__(self, zones: Zones, cards: Mapping[str, RoleCard]) -> None:
        self.zones = zones
        self.cards = cards
        self.todo: Tasks = ()
        self.undealt: tuple[Place, ...] = ()
        self.ask: Ask | None = None
        self._answers: Counter[str] | None = None

    def clone(self, zones: Zones) -> "Resolution":
        twin = Resolution(zones, self.cards)
        twin.todo, twin.undealt, twin.ask = self.todo, self.undealt, self.ask
        return twin

    def busy(self) -> bool:
        return bool(self.todo or self.undealt)

    def start(self, todo: Tasks) -> None:
        self.todo = todo
        self._run()

    def answers(self) -> Counter[str]:
        """The text of each step that could come next, with its weight for chance."""
        if self._answers is None:
            self._answers = self._list_answers()
        return self._answers

    def _list_answers(self) -> Counter[str]:
        if self.undealt:
            return Counter(f"deal {card}" for card in self.zones.stock)
        if self.ask is None:
            return Counter()
        task = self.todo[0]
        if isinstance(task, tasks.Choice):
            options = open_options(task, self.todo[1:], self.zones.sizes())
            return Counter(f"choose {option + 1}" for option in options)
        if isinstance(task, tasks.ByHand):
            zones = self.zones
            return Counter(by_hand.open_moves(task, self.todo[1:], zones.sizes(), zones.players))
        cards = self._pickable()
        if self.ask.area == "centre":
            return Counter(f"touch {position}" for position, _ in cards)
        return Counter(f"pick {card}" for _, card in cards)

    def answer(self, actor: int, verb: str, word: str) -> None:
        if verb == "deal":
            self.zones.deal(self.undealt[0], word)
            self.undealt = self.undealt[1:]
        elif isinstance(task := self.todo[0], tasks.Choice):
            self.todo = task.options[int(word) - 1] + self.todo[1:]
        elif isinstance(task, tasks.ByHand):
            self.todo = by_hand.after(task, f"{verb} {word}", self.zones.players) + self.todo[1:]
        else:
            cards = self._pickable()
            if verb == "touch":
                self.zones.lift(*next(pair for pair in cards if pair[0] == word), by=None)
            else:
                self.zones.lift(cards[0][0], word, by=actor)
        self._run()

    def leave_to_chance(self) -> None:
        """Makes the pending pick random. A skill that is being resolved by hand just ends."""
        assert self.ask is not None
        if self.ask.purpose == "by-hand":
            self.start(self.todo[1:])
        else:
            self.ask = replace(self.ask, picker=CHANCE)

    def _pickable(self) -> list[tuple[Place, str]]:
        area = None if self.ask is None else self.ask.area
        return [] if area is None else self.zones.unlifted(area)

    def _run(self) -> None:
        self.ask = self._answers = None
        while self.todo and not self.undealt:
            task = self.todo[0]
            self.ask = self._next_pick(task)
            if self.ask is not None:
                return
            self.todo = self.todo[1:]
            self._perform(task)

    def _next_pick(self, task: tasks.Task) -> Ask | None:
        """A pick is asked for even if it has one answer: skipping it would give the hand away."""
        if isinstance(task, tasks.Choice):
            names = {card.id: card.name for card in self.cards.values()}
            options = tuple(option_text(option, names) for option in task.source.options)
            return Ask(task.user, "choose", None, options)
        if isinstance(task, tasks.ByHand):
            return Ask(task.user, "by-hand", None)
        if isinstance(task, tasks.CardTask):
            for selection in tasks.selections(task, self.zones.sizes())[len(self.zones.lifted) :]:
                picker = selection.picker
                if picker is None and selection.area != "centre" and _lays_in_centre(task):
                    # If the cards went down in sorted order, their positions would reveal them.
                    picker = CHANCE
                if picker is not None:
                    return Ask(picker, _purpose(task), selection.area)
                self.zones.lift(*self.zones.unlifted(selection.area)[0], by=None)
        return None

    def _perform(self, task: tasks.Task) -> None:
        zones = self.zones
        match task:
            case tasks.Look(by=by):
                zones.look_at_lifted(by)
            case tasks.Move(to=to):
                count = len(zones.lifted)
                zones.move_lifted(zones.gaps()[:count] if to == "centre" else [to] * count)
            case tasks.Swap():
                zones.move_lifted(self._swapped_places(task))
            case tasks.Shuffle(areas):
                self.undealt = zones.gather(areas)
            case tasks.Tell(question, to, with_markers):
                self._tell(question, to, with_markers=with_markers)
            case tasks.Branch(question, then, otherwise):
                # Everyone sees what follows, so the fact is public in any case.
                holds = self._tell(question, None) == facts.YES
                self.todo = (then if holds else otherwise) + self.todo
            case tasks.DiscardToLimit():
                discards = [
                    tasks.Move(
                        Selection(seat, seat, len(zones.piles[seat]) - MAX_HAND_SIZE), "discards"
                    )
                    for seat in range(zones.players)
                    if len(zones.piles[seat]) > MAX_HAND_SIZE
                ]
                self.todo = (*discards, *self.todo)
            case events.Marked() | events.Shielded() | events.Weighed():
                zones.apply_to_seat(task)

    def _swapped_places(self, task: tasks.Swap) -> list[Place]:
        places = [place for place, _ in self.zones.lifted]
        if "centre" in (task.selection.area, task.other.area):
            half = len(places) // 2
            return places[half:] + places[:half]
        return [places[-1] if place == places[0] else places[0] for place in places]

    def _tell(self, question: Question, to: int | None, *, with_markers: bool = False) -> str:
        hands = [[self.cards[card] for card in self.zones.piles[seat]] for seat in question.seats]
        answer = facts.answer(question, hands)
        if to is None:
            self.zones.announce(events.Told(question, answer, None))
        else:
            self.zones.reveal_to(events.Told(question, answer, to), to)
        if with_markers:
            for seat, marker in zip(question.seats, _markers(question, answer), strict=False):
                self.zones.apply_to_seat(events.Marked(seat, marker))
        return answer


def _markers(question: Question, answer: str) -> tuple[str, ...]:
    if len(question.seats) == 2:
        return ("north", "north" if answer == facts.YES else "south")
    return () if answer == "none" else (answer,)


def _lays_in_centre(task: tasks.CardTask) -> bool:
    if isinstance(task, tasks.Swap):
        return "centre" in (task.selection.area, task.other.area)
    return isinstance(task, tasks.Move) and task.to == "centre"


def _purpose(task: tasks.CardTask) -> Purpose:
    if isinstance(task, tasks.Look):
        return "show" if task.by is None else "see"
    if isinstance(task, tasks.Move):
        return "discard" if task.to == "discards" else "move"
    return "swap"
