"""What has been said and shown of each pile, tied to the pile as it was at the time."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kemonoke.core.game import Said
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.events import Event, Place
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.timeline import timeline
from kemonoke.games.kemono.rules.view import KemonoView


class Pile(NamedTuple):
    """A place's cards, from one change to them until the next."""

    place: Place
    changes: int
    size: int


class Word(NamedTuple):
    """One player's word that a pile holds these cards, or makes this role."""

    speaker: int
    pile: Pile
    cards: tuple[str, ...] = ()
    role: str | None = None


class Answer(NamedTuple):
    """What a skill found out, or showed, about some hands."""

    event: events.Told | events.Seen
    piles: tuple[Pile, ...]


class Testimony:
    """With a `knower`, that seat's word is replaced by what it really saw and holds. Without one,
    it holds only what is public, whoever's view it is given."""

    def __init__(self, view: KemonoView, talk: Sequence[Said], knower: int | None = None) -> None:
        self.words: list[Word] = []
        self.answers: list[Answer] = []
        self.unseen: list[tuple[int, str]] = []
        """(speaker, place) for each report of a look that was never taken."""
        self._knower = knower
        self._changes: Counter[Place] = Counter()
        self._sizes: Counter[Place] = Counter()
        self._looks: dict[tuple[int, str], Pile] = {}
        self._seen: dict[Pile, tuple[str, ...]] = {}
        for _, item in timeline(view, standing(talk)):
            self.add(item)
        if knower is not None:
            self.words.append(Word(knower, self.now(knower), view.hand))

    def add(self, item: Event | Said) -> None:
        if not isinstance(item, Said):
            self._witness(item)
        elif item.seat != self._knower:
            self._hear(item)

    def now(self, place: Place) -> Pile:
        return Pile(place, self._changes[place], self._sizes[place])

    def is_current(self, word: Word) -> bool:
        return word.pile == self.now(word.pile.place)

    def _witness(self, event: Event) -> None:
        match event:
            case events.Dealt(place):
                self._change(place, 1)
            case events.Moved(place, _, to):
                self._change(place, -1)
                self._change(to, 1)
            case events.Gathered(places):
                for place in places:
                    self._change(place, -self._sizes[place])
            case events.Used():
                self._seen = {}  # A later look may be at the same card again.
            case events.Seen(place, _, None):
                self.answers.append(Answer(event, (self.now(place),)))
            case events.Seen(place, card, int(looker)):
                pile = self._looks[looker, str(place)] = self.now(place)
                if looker == self._knower and card:
                    seen = self._seen[pile] = (*self._seen.get(pile, ()), card)
                    self.words.append(Word(looker, pile, seen))
            case events.Told(question, _, to) if to in (None, self._knower):
                self.answers.append(Answer(event, tuple(map(self.now, question.seats))))

    def _change(self, place: Place, cards: int) -> None:
        self._changes[place] += 1
        self._sizes[place] += cards

    def _hear(self, said: Said) -> None:
        seat = said.seat
        match said.statement.split():
            case ["role", role]:
                self.words.append(Word(seat, self.now(seat), role=role))
            case ["cards", *cards]:
                self.words.append(Word(seat, self.now(seat), tuple(cards)))
            case ["saw", place, *cards] if (seat, place) in self._looks:
                self.words.append(Word(seat, self._looks[seat, place], tuple(cards)))
            case ["saw", place, *_]:
                self.unseen.append((seat, place))
