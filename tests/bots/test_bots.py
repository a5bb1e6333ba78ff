"""What holds for every bot."""

from random import Random

import pytest

import kemonoke
from kemonoke import catalog
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.game import Tsumi
from tests.support import inventions
from tests.support.bots import QUICK, driven, make_bot
from tests.support.twins import kemono_twins, tsumi_twins

EVERY_BOT = [(name, bot) for name, game in catalog.GAMES.items() for bot in game.bots.factories]
SHORT = {"kemono": {"players": 4}, "tsumi": {"turn_limit": 5}}


@pytest.mark.parametrize(("name", "bot"), EVERY_BOT)
def test_a_match_of_bots_plays_to_the_end_and_a_seed_repeats(name, bot):
    game = kemonoke.load(name, **SHORT[name])
    once, again = (driven(game, [bot] * game.seats, 1) for _ in range(2))
    assert (once.play(), once.steps, once.talk) == (again.play(), again.steps, again.talk)


@pytest.mark.parametrize(("name", "bot"), EVERY_BOT)
def test_the_same_view_and_seed_give_the_same_choice_whatever_is_hidden(name, bot):
    def choices(game, steps):
        state, player, found = game.new_state(), make_bot(game, bot, QUICK), []
        for actor, text in steps:
            if actor == 0 and len(found) < 8:
                found.append(player.act(state.view(0), state.legal_actions(0), (), Random(0)))
            state.apply(actor, game.parse_action(text))
        return found

    one, other = {"kemono": kemono_twins, "tsumi": tsumi_twins}[name](Random(2))
    assert choices(*one) == choices(*other) != []


@pytest.mark.parametrize("seed", range(6))
def test_bots_play_tile_sets_that_they_have_never_seen(seed):
    game = Tsumi(CompiledSet(inventions.tile_set(Random(seed))), {"turn_limit": 5})
    driver = driven(game, ["normal", "greedy"] if seed % 2 else ["easy", "strong"], seed)
    assert set(driver.play()) <= {0, 1}
    assert len(driver.steps) > 10


@pytest.mark.parametrize("seed", range(12))
def test_bots_play_skills_that_they_have_never_seen(seed):
    game = Kemono(inventions.card_set(Random(seed)), {"players": 3 + seed % 2})
    driver = driven(game, ["strong", "random", "strong", "honest"][: game.seats], seed)
    assert set(driver.play()) <= set(range(game.seats))
    assert driver.talk
