"""`kemonoke referee` for Kemono: the verdict on a round's final hands and votes."""

from dataclasses import dataclass
from typing import Any, Literal

from kemonoke import loading
from kemonoke.core.serialization import from_json
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.kemono.rules.judging import judge_hands


@dataclass(frozen=True, slots=True)
class KemonoQuestion:
    game: Literal["kemono"]
    hands: list[list[str]]
    votes: list[int | None]
    set: str | None = None


def judge_round(request: str) -> dict[str, Any]:
    question = from_json(KemonoQuestion, request)
    cards = KEMONO.playable_set(loading.from_files(KEMONO.name, set=question.set).cards)
    verdict = judge_hands(cards, question.hands, question.votes).verdict
    keys = ("roles", "signs", "tally", "captured", "peace", "winners")
    return {name: getattr(verdict, name) for name in keys}
