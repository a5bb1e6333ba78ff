"""Samples a round that fits a view.

It follows the view's history with a blank slot for each card, solves for the cards, and replays the
steps. Whenever a card leaves a pile unseen, the pile gets fresh slots that hold the same cards. So
no hidden move has to be guessed, and no sampled deal is rejected.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from random import Random

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE
from kemonoke.games.kemono.rules import events, facts
from kemonoke.games.kemono.rules.constraints import (
    Constraint,
    Domains,
    SameCards,
    Satisfies,
    Solver,
)
from kemonoke.games.kemono.rules.events import Event, Place
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.state import KemonoState
from kemonoke.games.kemono.rules.view import KemonoView, ballot_text


def sample(
    config: RoundConfig,
    view: KemonoView,
    rng: Random,
    spend: Callable[[int], object] = lambda _: None,
) -> KemonoState:
    """Answers after shuffles can make the search very long. `spend` may raise to end it."""
    if (view.deck, len(view.players)) != (config.options.deck, config.players):
        raise KemonokeError("this view is of a round with another deck")
    slots = _SlotHistory(config)
    for event in view.history:
        spend(1)
        slots.follow(event)
    steps = slots.solve(rng, spend)

    # Ballots leave no event, and come just before the time-out that closes the vote, if any.
    ballots = _ballots(view, rng)
    closed_by_clock = view.reveal is not None and len(ballots) < len(view.players)
    at = len(steps) - closed_by_clock
    steps[at:at] = ballots

    state = KemonoState(config)
    for actor, text in steps:
        spend(1)
        state.apply(actor, config.actions.parse(text))
    return state


def _ballots(view: KemonoView, rng: Random) -> list[tuple[int, str]]:
    seats = range(len(view.players))

    def ballot(voter: int) -> str:
        if view.reveal and view.reveal.verdict:
            return ballot_text(view.reveal.verdict.ballots[voter])
        if voter == view.seat and view.ballot is not None:
            return view.ballot
        return ballot_text(rng.choice([None, *(seat for seat in seats if seat != voter)]))

    return [(voter, ballot(voter)) for voter in seats if view.players[voter].voted]


class _SlotHistory:
    def __init__(self, config: RoundConfig) -> None:
        self.copies = Counter(config.options.deck)
        self.kinds = [config.cards[card] for card in self.copies]
        self.bits = {card.id: 1 << kind for kind, card in enumerate(self.kinds)}
        self.domains: Domains = [self.bits[card] for card in config.options.deck]
        self.constraints: list[Constraint] = []
        self.piles: defaultdict[Place, list[int]] = defaultdict(list)
        self.lifted: defaultdict[Place, deque[int]] = defaultdict(deque)
        self.steps: list[tuple[int, str, int | None]] = []
        self.deck = tuple(range(len(self.domains)))
        self.stock = deque(self._shuffled(list(self.deck)))
        # For each slot, the slots that made up the whole deck when it was last in play.
        self.deck_slots: dict[int, list[int]] = {}

    def follow(self, event: Event) -> None:
        match event:
            case events.Acted(actor, action):
                self.steps.append((actor, action, None))
            case events.Gathered(places):
                self._note_deck_slots()
                self.stock = deque(self._shuffled([s for at in places for s in self.piles.pop(at)]))
            case events.Dealt(place, card):
                slot = self._showing(self.stock.popleft(), card)
                self.piles[place].append(slot)
                self.steps.append((CHANCE, "deal", slot))
            case events.Lifted(place, card, by):
                if not self.lifted[place]:  # Otherwise what is left was shuffled a moment ago.
                    self._note_deck_slots()
                    self.piles[place] = self._shuffled(self.piles[place])
                slot = self._showing(self.piles[place].pop(), card)
                self.lifted[place].append(slot)
                if by is not None:
                    self.steps.append((by, "pick", slot))
            case events.Seen(place, card):
                self.piles[place].append(self._showing(self.lifted[place].popleft(), card))
            case events.Moved(place, card, to):
                self.piles[to].append(self._showing(self.lifted[place].popleft(), card))
            case events.Told(question, answer) if answer is not None:
                self._require(question, answer)

    def solve(self, rng: Random, spend: Callable[[int], object]) -> list[tuple[int, str]]:
        # This follows from the other constraints, but saying it cuts off hopeless guesses early.
        self.constraints.append(SameCards(self.deck, tuple(self._note_deck_slots())))
        kinds = Solver(self.constraints, self._copies_left, spend).solve(self.domains, rng)
        if kinds is None:
            raise KemonokeError("no round of this game gives that view")
        return [
            (actor, text if slot is None else f"{text} {self.kinds[kinds[slot]].id}")
            for actor, text, slot in self.steps
        ]

    def _shuffled(self, slots: list[int]) -> list[int]:
        if len(slots) < 2:
            return slots
        fresh = list(range(len(self.domains), len(self.domains) + len(slots)))
        self.domains += [sum(self.bits.values())] * len(slots)
        self.constraints.append(SameCards(tuple(slots), tuple(fresh)))
        return fresh

    def _showing(self, slot: int, card: str | None) -> int:
        if card is not None:
            self.domains[slot] &= self.bits.get(card, 0)
        return slot

    def _require(self, question: events.Question, answer: str) -> None:
        hands = [tuple(self.piles[seat]) for seat in question.seats]

        def test(kinds: dict[int, int]) -> bool:
            cards = [[self.kinds[kinds[slot]] for slot in hand] for hand in hands]
            return facts.answer(question, cards) == answer

        self.constraints.append(
            Satisfies(tuple({slot: 0 for hand in hands for slot in hand}), test)
        )

    def _note_deck_slots(self) -> list[int]:
        groups = (self.stock, *self.piles.values(), *self.lifted.values())
        live = [slot for group in groups for slot in group]
        self.deck_slots.update(dict.fromkeys(live, live))
        return live

    def _copies_left(self, slot: int, kind: int, domains: Domains) -> float:
        placed = sum(domains[other] == 1 << kind for other in self.deck_slots.get(slot, ()))
        return max(self.copies[self.kinds[kind].id] - placed, 0.001)
