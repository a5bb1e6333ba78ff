"""Tracks where each dealt card may have gone, and which cards each claim or answer is about."""

from functools import partial
from typing import Final, NamedTuple

from kemonoke.games.kemono.bots.inference.deals import Branches, Guess, Slots, WeightedGuesses
from kemonoke.games.kemono.bots.inference.evidence import Claim, Evidence
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.events import CENTRE, Event, Place

STOCK: Final = -1


def places(players: int) -> tuple[Place, ...]:
    """In the order of a guess's piles; the stock comes last."""
    return (*range(players), *CENTRE, "discards")


def undealt(players: int, cards: int) -> Guess:
    piles = (*(() for _ in places(players)), tuple(range(cards)))
    return Guess(piles, (), (), (None,) * cards, frozenset())


class TrackedAnswer(NamedTuple):
    told: events.Told
    hands: tuple[int, ...]
    """Indexes into a guess's `noted`, as in `Testimony`."""


class TrackedClaim(NamedTuple):
    claim: Claim
    hand: int
    """The speaker's hand at the time of the claim."""
    subject: tuple[int, ...]


class CardTracker:
    """A card that is picked unseen is taken to be any of its pile, with equal chance."""

    def __init__(self, guesses: WeightedGuesses, players: int, evidence: Evidence) -> None:
        self.answers: list[TrackedAnswer] = []
        self.claims: list[TrackedClaim] = []
        self._guesses = guesses
        self._pile = {place: number for number, place in enumerate(places(players))}
        self._reported = {n for _, item in evidence if isinstance(item, Claim) for n in item.sights}
        self._notes: dict[object, int] = {}
        self._changes = [0] * len(self._pile)
        self._has_shuffled = False
        for number, item in evidence:
            if not guesses.weights:
                break
            self._hear(item) if isinstance(item, Claim) else self._follow(number, item)

    def _follow(self, number: int, event: Event) -> None:
        update = self._guesses.update
        match event:
            case events.Gathered(gathered):
                self._has_shuffled = True
                update(partial(_gather, [self._pile[place] for place in gathered]))
            case events.Dealt(place, card):
                update(partial(self._lift, STOCK, card, is_any=self._has_shuffled))
                update(partial(self._put_down, STOCK, None, self._changed(place), note=False))
            case events.Lifted(place, card):
                update(partial(self._lift, self._pile[place], card, is_any=True))
            case events.Seen(place, card):
                pile, note = self._pile[place], number in self._reported
                if note:
                    self._notes[number] = len(self._notes)
                update(partial(self._put_down, pile, card, pile, note=note))
            case events.Moved(place, card, to):
                update(
                    partial(
                        self._put_down, self._changed(place), card, self._changed(to), note=False
                    )
                )
            case events.Told(question, answer) if answer is not None:
                self.answers.append(
                    TrackedAnswer(event, tuple(map(self._note_hand, question.seats)))
                )

    def _hear(self, claim: Claim) -> None:
        hand = self._note_hand(claim.seat)
        heard = TrackedClaim(
            claim, hand, tuple(self._notes[sight] for sight in claim.sights) or (hand,)
        )
        if heard not in self.claims:
            self.claims.append(heard)

    def _changed(self, place: Place) -> int:
        self._changes[self._pile[place]] += 1
        return self._pile[place]

    def _note_hand(self, seat: int) -> int:
        if (key := (seat, self._changes[seat])) not in self._notes:
            self._notes[key] = len(self._notes)
            self._guesses.update(lambda g: ((_noting(g, seat), 1),))
        return self._notes[key]

    def _lift(self, pile: int, card: str | None, guess: Guess, *, is_any: bool) -> Branches:
        """In the first deal the slots are all alike, so the first will do."""
        free = [slot for slot in guess.piles[pile] if (pile, slot) not in guess.lifted]
        free = free if is_any else free[:1]
        for slot in free:
            holding = Guess(guess.piles, (*guess.lifted, (pile, slot)), *guess[2:])
            for shown, chance in self._guesses.showing(holding, (slot,), (card,)):
                yield shown, chance / len(free)

    def _put_down(
        self, pile: int, card: str | None, to: int, guess: Guess, *, note: bool
    ) -> Branches:
        held = next(each for each in guess.lifted if each[0] == pile)
        slot, piles = held[1], list(guess.piles)
        if to != pile:
            piles[pile] = tuple([other for other in piles[pile] if other != slot])
            piles[to] = tuple(sorted((*piles[to], slot)))
        lifted = tuple([each for each in guess.lifted if each != held])
        noted = (*guess.noted, (slot,)) if note else guess.noted
        moved = Guess(tuple(piles), lifted, noted, guess.faces, guess.liars)
        return self._guesses.showing(moved, (slot,), (card,))


def _noting(guess: Guess, seat: int) -> Guess:
    return Guess(guess.piles, guess.lifted, (*guess.noted, guess.piles[seat]), *guess[3:])


def _gather(gathered: list[int], guess: Guess) -> Branches:
    stock: Slots = tuple(sorted(slot for pile in gathered for slot in guess.piles[pile]))
    piles = (() if pile in gathered else slots for pile, slots in enumerate(guess.piles[:STOCK]))
    return ((guess._replace(piles=(*piles, stock)), 1),)
