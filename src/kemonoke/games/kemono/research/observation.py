"""A Kemono view as an array. Seats are absolute, as they are in actions.

A skill card is used once a round, so what the seat has witnessed is filed under the skill that
caused it. That gives a history of any length a fixed shape.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Final, get_args

from kemonoke.adapters.layout import Axes, Layout, Observation
from kemonoke.core.game import CHANCE, Said
from kemonoke.games.kemono.cards.guide import KemonoGuide
from kemonoke.games.kemono.cards.skills import Topic
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.facts import NO, YES
from kemonoke.games.kemono.rules.resolution import Purpose
from kemonoke.games.kemono.rules.roles import Role, Sign, Team
from kemonoke.games.kemono.rules.round_data import Phase
from kemonoke.games.kemono.rules.view import KemonoView

PLAYER_FIELDS: Final = ("cards", "uses_left", "shielded", "weight", "agreed", "voted")
MARKERS: Final = ("rock", "scissors", "paper", "north", "south", "other")
ATTITUDES: Final = ("suspect", "trust", "ask")
# No id has a question mark in it.
UNSEEN: Final = "?"


class Encoder:
    def __init__(self, guide: KemonoGuide, players: int, *, talks: bool) -> None:
        seats, cards = range(players), [card.id for card in guide.roles]
        skills, places = [skill.id for skill in guide.skills], [*seats, *CENTRE, "discards"]
        values = {"card": cards, "role": get_args(Role), "team": get_args(Team)}
        facts = [
            f"{t} {v}" for t, each in (values | {"sign": get_args(Sign)}).items() for v in each
        ]
        witnessed = (skills, places, [*cards, UNSEEN])
        talk: dict[str, Axes] = {
            "said": (seats,),
            "said_role": (seats, get_args(Role)),
            "said_cards": (seats, cards),
            "said_saw": (seats, places, cards),
            "said_about": (seats, ATTITUDES, seats),
            "said_abstain": (seats,),
        }
        self.layout = Layout(
            seat=(seats,),
            phase=(get_args(Phase),),
            deck=(cards,),
            dealt=(cards,),
            hand=(cards,),
            role=(get_args(Role),),
            sign=(get_args(Sign),),
            ballot=([*(f"vote {seat}" for seat in seats), "abstain"],),
            players=(seats, PLAYER_FIELDS),
            markers=(seats, MARKERS),
            waited=(seats,),
            centre=(CENTRE,),
            discards=(),
            ask=(get_args(Purpose),),
            ask_picker=([*seats, CHANCE],),
            ask_area=([*seats, "centre", "discards"],),
            laid_out=(skills,),
            order=(skills,),
            user=(skills, seats),
            targets=(skills, range(2), seats),
            seen=witnessed,
            lost=witnessed,
            gained=witnessed,
            shuffled=(skills, places),
            told=(skills, seats, facts),
            matched=(skills, seats, get_args(Topic)),
            revealed=(seats, cards),
            **(talk if talks else {}),
        )

    def encode(
        self, view: KemonoView, talk: Sequence[Said], waited: Collection[int]
    ) -> Observation:
        cells = _Cells(self.layout)
        _own(cells, view)
        _public(cells, view)
        _history(cells, view)
        cells.count("waited", waited)
        for said in talk if "said" in self.layout.axes else ():
            _statement(cells, said)
        return cells.observation


class _Cells:
    def __init__(self, layout: Layout) -> None:
        self.observation, self._values = layout.blank()
        self._at = layout.at

    def add(self, part: str, *labels: object, amount: float = 1) -> None:
        self._values[self._find(part, labels)] += amount

    def put(self, part: str, *labels: object, value: float) -> None:
        self._values[self._find(part, labels)] = value

    def count(self, part: str, things: Iterable[object], *labels: object) -> None:
        """Along the last axis, in place of what was there."""
        row = self._find(part, labels)
        for place in row.values():
            self._values[place] = 0
        for thing in things:
            self._values[row[thing]] += 1

    def _find(self, part: str, labels: Iterable[object]) -> Any:
        found = self._at[part]
        for label in labels:
            found = found[label]
        return found


def _own(cells: _Cells, view: KemonoView) -> None:
    cells.count("hand", view.hand)
    if view.seat is not None:
        cells.add("seat", view.seat)
    if view.identity:
        cells.add("role", view.identity.role)
        cells.add("sign", view.identity.sign)
    if view.ballot:
        cells.add("ballot", view.ballot)


def _public(cells: _Cells, view: KemonoView) -> None:
    cells.add("phase", view.phase)
    cells.count("deck", view.deck)
    cells.count("centre", view.centre)
    cells.add("discards", amount=view.discards)
    cells.count("laid_out", (skill.id for skill in view.skills))
    for seat, player in enumerate(view.players):
        for name in PLAYER_FIELDS:
            cells.add("players", seat, name, amount=getattr(player, name))
        for marker in player.markers:
            cells.add("markers", seat, marker if marker in MARKERS else "other")
    if view.ask:
        cells.add("ask", view.ask.purpose)
        cells.add("ask_picker", view.ask.picker)
        if view.ask.area is not None:
            cells.add("ask_area", view.ask.area)
    for seat, hand in enumerate(view.reveal.hands if view.reveal else ()):
        cells.count("revealed", hand, seat)


def _history(cells: _Cells, view: KemonoView) -> None:
    skill: str | None = None
    used = 0
    for event in view.history:
        match event:
            case events.Used(seat, skill, targets):
                used += 1
                cells.add("order", skill, amount=used)
                cells.add("user", skill, seat)
                for which, target in enumerate(targets):
                    cells.add("targets", skill, which, target)
            case events.Dealt(place, card) if skill is None:
                if place == view.seat:
                    cells.add("dealt", card)
            case events.Dealt(place, card):
                cells.add("gained", skill, place, card or UNSEEN)
            case events.Seen(place, card):
                cells.add("seen", skill, place, card or UNSEEN)
            case events.Moved(place, card, to):
                cells.add("lost", skill, place, card or UNSEEN)
                cells.add("gained", skill, to, card or UNSEEN)
            case events.Gathered(places):
                for place in places:
                    cells.add("shuffled", skill, place)
            case events.Told(question, answer) if answer is not None:
                _fact(cells, skill, question, answer)


def _fact(cells: _Cells, skill: str | None, question: events.Question, answer: str) -> None:
    """1 for what is so, and -1 for what is not."""
    topic, [seat, *others] = question.topic, question.seats
    if others:
        for each in question.seats:
            cells.put("matched", skill, each, topic, value=1 if answer == YES else -1)
    elif question.equals is not None:
        cells.put(
            "told", skill, seat, f"{topic} {question.equals}", value=-1 if answer == NO else 1
        )
    elif answer != "none" or topic == "sign":  # In mid-skill an empty hand has no role or team.
        cells.put("told", skill, seat, f"{topic} {answer}", value=1)


def _statement(cells: _Cells, said: Said) -> None:
    """A later claim about the same thing replaces an earlier one."""
    cells.add("said", said.seat)
    match said.statement.split():
        case ["role", role]:
            cells.count("said_role", [role], said.seat)
        case ["cards", *cards]:
            cells.count("said_cards", cards, said.seat)
        case ["saw", place, *cards]:
            cells.count("said_saw", cards, said.seat, int(place) if place.isdigit() else place)
        case [attitude, seat]:
            cells.add("said_about", said.seat, attitude, int(seat))
        case _:
            cells.add("said_abstain", said.seat)
