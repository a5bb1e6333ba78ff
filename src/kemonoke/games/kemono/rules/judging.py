"""Judging a round that was played elsewhere, from its final hands and votes."""

from collections.abc import Iterator, Sequence

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.cards.card_set import PLAYERS, CardSet
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, identity
from kemonoke.games.kemono.rules.view import Reveal
from kemonoke.games.kemono.rules.vote import judge

Hands = Sequence[Sequence[str]]
Votes = Sequence[int | None]


def judge_hands(
    box: CardSet, hands: Hands, votes: Votes, *, ring_counts_cows: bool = False
) -> Reveal:
    if problems := list(_problems(box, hands, votes)):
        raise KemonokeError(*problems, code="bad-round")
    cards = {card.id: card for card in box.roles}
    players = tuple(identity([cards[card] for card in hand]) for hand in hands)
    verdict = judge(players, votes, [1] * len(hands), ring_counts_cows=ring_counts_cows)
    return Reveal(tuple(map(tuple, hands)), players, centre=(), discards=(), verdict=verdict)


def _problems(box: CardSet, hands: Hands, votes: Votes) -> Iterator[Message]:
    for problem in box.box_problems([card for hand in hands for card in hand]):
        yield "hands: " + problem
    if len(hands) not in PLAYERS:
        yield f"hands: {PLAYERS[0]} to {PLAYERS[-1]} play, not {len(hands)}"
    if not all(1 <= len(hand) <= MAX_HAND_SIZE for hand in hands):
        yield "hands: a hand holds one or two cards"
    if len(votes) != len(hands):
        yield f"votes: {len(votes)} ballots for {len(hands)} players"
    for seat, vote in enumerate(votes):
        if vote is not None and (vote == seat or not 0 <= vote < len(hands)):
            yield f"votes: seat {seat} cannot point at {quoted(vote)}; use another seat, or null"
