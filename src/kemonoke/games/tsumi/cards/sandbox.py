"""Trying a tile out. The page keeps the steps and plays both sides, so nothing is stored."""

from dataclasses import dataclass
from random import Random

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE, Result, draw_outcome
from kemonoke.core.messages import quoted
from kemonoke.formats.set_format import AnySet
from kemonoke.games.tsumi.cards.guide import TsumiGuide
from kemonoke.games.tsumi.cards.sandbox_position import sandbox_for
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.hints import TsumiHints
from kemonoke.games.tsumi.rules.view import TsumiView


@dataclass(frozen=True, slots=True)
class Tryout:
    guide: TsumiGuide
    steps: list[str]
    """Those that were given, and the chance that followed."""
    view: TsumiView
    events: list[TsumiEvent]
    legal: list[str]
    hints: TsumiHints | None
    result: Result | None


def try_out(cards: AnySet, tile: str, steps: list[str], rng: Random) -> Tryout:
    found = next((each for each in getattr(cards, "tiles", ()) if each.id == tile), None)
    if found is None:
        raise KemonokeError(f"{quoted(tile)} is no tile of the set")
    tile_set, spec = sandbox_for(found)
    if problems := [problem for _, _, problem in tile_set.problems()]:
        raise KemonokeError(*problems, code="draft")
    game = Tsumi(CompiledSet(tile_set), {"open_lists": True})
    state, made = game.state_at(spec), list(steps)
    for step in steps:
        state.narrate(next(iter(state.actors()), CHANCE), game.parse_action(step))
    while outcomes := state.chance_outcomes():
        made.append(game.action_text(action := draw_outcome(outcomes, rng)))
        state.narrate(CHANCE, action)
    seat = next(iter(state.actors()), 0)
    legal = list(map(game.action_text, state.legal_actions(seat)))
    view, hints = state.view(seat), state.hints(seat)
    return Tryout(game.guide(), made, view, state.events(seat), legal, hints, state.result())
