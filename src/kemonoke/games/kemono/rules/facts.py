"""Answering a skill's question about one or two hands."""

from collections.abc import Sequence

from kemonoke.games.kemono.rules.events import Question
from kemonoke.games.kemono.rules.roles import RoleCard, identity

YES, NO = "yes", "no"


def answer(question: Question, hands: Sequence[Sequence[RoleCard]]) -> str:
    """`hands` are those of the question's seats.

    A hand that is empty in the middle of a skill matches nothing, and its value is "none".
    """
    values = [_values(question, hand) for hand in hands]
    if len(values) == 2:
        return YES if values[0] & values[1] else NO
    if question.equals is not None:
        return YES if question.equals in values[0] else NO
    return next(iter(values[0]), "none")


def _values(question: Question, hand: Sequence[RoleCard]) -> set[str]:
    if question.topic == "card" or not hand:
        return {card.id for card in hand}
    return {getattr(identity(hand), question.topic)}
