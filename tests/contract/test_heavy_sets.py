"""The costliest legal sets play, and bots answer on them. `make bench-worst` times the same."""

from dataclasses import replace
from random import Random

import pytest

from kemonoke import CHANCE, catalog
from tests.support.heavy_sets import BOXES, TILE_SETS, next_step

SETS = BOXES | TILE_SETS


@pytest.mark.parametrize("name", SETS)
def test_every_bot_answers_with_no_time_left(name):
    setup, rng = SETS[name](), Random(0)
    definition = catalog.definition(setup.game)
    game = definition.open(setup)
    state, made = game.new_state(), 0
    while (step := next_step(game, state, rng))[0] == CHANCE or made < 12:
        state.apply(*step)
        made += step[0] != CHANCE
    seat, _ = step
    legal, overdue = state.legal_actions(seat), replace(definition.bots.effort, deadline=0)
    for level in definition.bots.factories:
        choice = definition.bots.make(level, game, overdue).act(state.view(seat), legal, (), rng)
        assert choice in legal or (game.has_statements and not isinstance(choice, int))
