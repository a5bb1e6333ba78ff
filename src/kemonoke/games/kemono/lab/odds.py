"""The exact chances of a Kemono deal, before any skill is used."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Final, get_args

from kemonoke.core.errors import KemonokeError
from kemonoke.core.match import Setup
from kemonoke.core.messages import did_you_mean, quoted, use_one_of
from kemonoke.formats.text import folded
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role, RoleCard, identity

ROLES: Final[tuple[Role, ...]] = get_args(Role)


@dataclass(frozen=True, slots=True)
class Odds:
    players: int
    deck: tuple[str, ...]
    hand: tuple[str, ...]
    """Your own two cards, if the chances are given those."""
    counts: dict[Role, dict[int, Fraction]]
    """The chance that just so many players have a role, you included. Zeros are left out."""
    seat: dict[Role, Fraction]
    """The chance that one seat has a role; given a hand, any one of the other seats."""

    @property
    def raccoons(self) -> dict[int, Fraction]:
        return self.counts["raccoon"]

    @property
    def peace(self) -> Fraction:
        return self.raccoons.get(0, Fraction(0))


def odds_of(setup: Setup, hand: Sequence[str] = ()) -> Odds:
    """
    >>> odds_of(KEMONO.setup({"players": 3})).peace
    Fraction(13, 42)
    """
    game = KEMONO.open(setup) if setup.game == KEMONO.name else None
    if not isinstance(game, Kemono):
        raise KemonokeError("only a Kemono deal has odds")
    cards, deck = game.config.cards, game.config.options.deck
    ids = {folded(name): c.id for c in cards.values() for name in (c.name, c.name_en) if name}
    hand = [card if card in cards else ids.get(folded(card), card) for card in hand]
    if hand and (problems := list(_hand_problems(hand, deck))):
        raise KemonokeError(*problems).within("hand")
    unseen = [cards[card] for card in (Counter(deck) - Counter(hand)).elements()]
    own = identity([cards[card] for card in hand]).role if hand else None
    counts = {
        role: {others + (role == own): chance for others, chance in holders(role, unseen).items()}
        for role in ROLES
    }
    pairs = Counter(_role_of(*pair) for pair in combinations(unseen, MAX_HAND_SIZE))
    seat = {role: Fraction(pairs[role], pairs.total()) for role in ROLES}
    return Odds(game.seats, deck, tuple(hand), counts, seat)


def holders(role: Role, cards: Sequence[RoleCard]) -> dict[int, Fraction]:
    """The chance that so many hands have the role, when all but the centre's cards are dealt."""
    # Cards that make the role with the same partners need not be told apart, which keeps even a
    # deck of 17 different cards quick.
    kinds = list(dict.fromkeys(cards))
    alike: dict[tuple[bool, ...], list[RoleCard]] = {}
    for card in cards:
        alike.setdefault(tuple(_role_of(card, kind) == role for kind in kinds), []).append(card)
    piles = list(alike.values())
    ways = _deals(
        tuple(map(len, piles)), lambda one, other: _role_of(piles[one][0], piles[other][0]) == role
    )
    return {hands: Fraction(ways[hands], ways.total()) for hands in sorted(ways)}


def _deals(sizes: tuple[int, ...], has_role: Callable[[int, int], bool]) -> Counter[int]:
    """The ways to split piles of cards into hands and the centre, by the hands with the role."""

    @cache
    def ways(left: tuple[int, ...], centre: int) -> Counter[int]:
        if sum(left) == centre:
            return Counter({0: 1})
        # The next card lies in the centre, or shares a hand with one of the rest.
        pile = next(pile for pile, size in enumerate(left) if size)
        rest = _without(left, pile)
        found = Counter(ways(rest, centre - 1) if centre else ())
        for other, partners in enumerate(rest):
            if partners:
                made = has_role(pile, other)
                for hands, count in ways(_without(rest, other), centre).items():
                    found[hands + made] += partners * count
        return found

    return ways(sizes, len(CENTRE))


def _without(sizes: tuple[int, ...], pile: int) -> tuple[int, ...]:
    return (*sizes[:pile], sizes[pile] - 1, *sizes[pile + 1 :])


def _role_of(one: RoleCard, other: RoleCard) -> Role:
    return identity((one, other)).role


def _hand_problems(hand: Sequence[str], deck: Sequence[str]) -> Iterator[str]:
    if len(hand) != MAX_HAND_SIZE:
        yield f"a player is dealt {MAX_HAND_SIZE} cards, not {len(hand)}"
    for card, copies in Counter(hand).items():
        if card not in deck:
            hint = did_you_mean(card, deck, use_one_of(dict.fromkeys(deck))).en
            yield f"{quoted(card)} is not in the deck{hint}"
        elif copies > deck.count(card):
            yield f"{copies} copies of {card}, but the deck has {deck.count(card)}"
