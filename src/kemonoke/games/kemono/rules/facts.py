"""Answering a skill's question about one or two hands."""

from collections.abc import Sequence

from kemonoke.games.kemono.rules.events import Question
from kemonoke.games.kemono.rules.roles import RoleCard, identity

YES, NO = "yes", "no"


def answer(question: Question, hands: Sequence[Sequence[RoleCard]]) -> str:
    """`hands` are those of the question's seats. In mid-skill one may be empty, and so nothing."""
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
