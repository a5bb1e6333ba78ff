"""`kemonoke referee`: a JSON line in, a JSON line out."""

import json
import sys
from dataclasses import asdict, dataclass
from typing import Any, Literal

from kemonoke import catalog
from kemonoke.core.errors import IllegalAction, KemonokeError, quoted
from kemonoke.core.game import CHANCE
from kemonoke.files.stored import from_json
from kemonoke.games.kemono.cards import PLAYERS
from kemonoke.games.kemono.roles import HAND_LIMIT, identity
from kemonoke.games.kemono.vote import judge
from kemonoke.games.tsumi.game import Tsumi
from kemonoke.games.tsumi.puzzle import Puzzle, puzzle_of


@dataclass(frozen=True, slots=True)
class KemonoQuestion:
    game: Literal["kemono"]
    hands: list[list[str]]
    votes: list[int | None]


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
    box, hands, votes = catalog.built_in_cards(), question.hands, question.votes
    problems = [f"hands: {p}" for p in box.box_problems([card for hand in hands for card in hand])]
    if len(hands) not in PLAYERS:
        problems.append(f"hands: {PLAYERS[0]} to {PLAYERS[-1]} play, not {len(hands)}")
    if not all(1 <= len(hand) <= HAND_LIMIT for hand in hands):
        problems.append("hands: a hand holds one or two cards")
    if len(votes) != len(hands):
        problems.append(f"votes: {len(votes)} ballots for {len(hands)} players")
    problems += (
        f"votes: seat {seat} cannot point at {quoted(vote)}; use another seat, or null"
        for seat, vote in enumerate(votes)
        if vote is not None and (vote == seat or not 0 <= vote < len(hands))
    )
    if problems:
        raise KemonokeError(*problems)
    cards = {card.id: card for card in box.roles}
    players = [identity([cards[card] for card in hand]) for hand in hands]
    verdict = asdict(judge(players, votes, [1] * len(hands), ring_counts_cows=False))
    del verdict["ballots"]
    return verdict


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
