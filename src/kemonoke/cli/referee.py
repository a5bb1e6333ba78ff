"""`kemonoke referee`: a JSON line in, a JSON line out."""

import json
import sys
from dataclasses import asdict, dataclass
from typing import Any, Literal

from kemonoke import catalog
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.core.game import CHANCE
from kemonoke.formats.stored_json import from_json
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.rules.judging import judge_hands
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.position_spec import Puzzle, puzzle_of


@dataclass(frozen=True, slots=True)
class KemonoQuestion:
    game: Literal["kemono"]
    hands: list[list[str]]
    votes: list[int | None]
    set: str | None = None


@dataclass(frozen=True, slots=True)
class TsumiQuestion:
    game: Literal["tsumi"]
    position: Puzzle
    play: tuple[Any, ...] = ()
    set: str | None = None


def referee() -> None:
    """Answer rule questions, a JSON line for a JSON line."""
    for line in sys.stdin.buffer:
        print(json.dumps(answer(line)), flush=True)


def answer(line: bytes) -> dict[str, Any]:
    try:
        try:
            text = line.decode("utf-8-sig")
            request = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise KemonokeError(f"this line is not JSON in UTF-8: {error}") from None
        if not isinstance(request, dict):
            raise KemonokeError('a request is an object, such as {"game": "kemono", ...}')
        catalog.listing(request.get("game"))
        if request["game"] == "kemono":
            return _judge_round(from_json(KemonoQuestion, text))
        return _play_position(from_json(TsumiQuestion, text))
    except KemonokeError as error:
        return {"error": "; ".join(error.problems)}


def _judge_round(question: KemonoQuestion) -> dict[str, Any]:
    cards = catalog.set_in(catalog.from_files("kemono", set=question.set))
    assert isinstance(cards, CardSet)
    verdict = judge_hands(cards, question.hands, question.votes).verdict
    told = ("roles", "signs", "tally", "captured", "peace", "winners")
    return {name: getattr(verdict, name) for name in told}


def _play_position(question: TsumiQuestion) -> dict[str, Any]:
    game = catalog.load("tsumi", set=question.set)
    assert isinstance(game, Tsumi)
    state = game.state_at(question.position)
    for index, step in enumerate(question.play):
        try:
            state.apply(next(iter(state.actors()), CHANCE), game.parse_action(step))
        except IllegalAction:
            return {"illegal": index}

    actor = next(iter(state.actors()), CHANCE)
    weights = {game.action_text(action): weight for action, weight in state.chance_outcomes()}
    legal = sorted(map(game.action_text, state.legal_actions(actor)))
    result = state.result()
    return {
        "position": asdict(puzzle_of(state.position, game.tables)),
        "actor": None if result else "chance" if actor == CHANCE else actor,
        "legal": legal,
        "weights": [weights[step] for step in legal] if weights else None,
        "winner": result.winners[0] if result and result.winners else None,
    }
