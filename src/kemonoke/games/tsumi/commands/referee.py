"""`kemonoke referee` for Tsumi: a position after some steps, and what is legal in it."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from kemonoke import loading
from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import CHANCE
from kemonoke.core.serialization import from_json
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, spec_of


@dataclass(frozen=True, slots=True)
class TsumiQuestion:
    game: Literal["tsumi"]
    position: PositionSpec
    play: tuple[Any, ...] = ()
    set: str | None = None


def play_position(request: str) -> dict[str, Any]:
    question = from_json(TsumiQuestion, request)
    game = loading.load("tsumi", set=question.set)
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
        "position": asdict(spec_of(state.position, game.compiled_set)),
        "actor": None if result else "chance" if actor == CHANCE else actor,
        "legal": legal,
        "weights": [weights[step] for step in legal] if weights else None,
        "winner": result.winners[0] if result and result.winners else None,
    }
