from collections import Counter
from random import Random

import pytest

import kemonoke
from kemonoke import CHANCE
from kemonoke.bots.roster import BOTS, make_bot
from kemonoke.core.game import draw_outcome
from tests.support.kemono import Round
from tests.support.tsumi import Position


def played(game, names, rng):
    bots, state = [make_bot(game, name) for name in names], game.new_state()
    while state.result() is None:
        if outcomes := state.chance_outcomes():
            state.apply(CHANCE, draw_outcome(outcomes, rng))
        else:
            seat = rng.choice(state.awaited())
            state.apply(seat, bots[seat].act(state.view(seat), state.legal_actions(seat), (), rng))
    return state


def winners(game, names, rng):
    return played(game, names, rng).result().winners


@pytest.mark.parametrize(("name", "bot"), [(name, bot) for name in BOTS for bot in BOTS[name]])
def test_a_table_of_bots_plays_to_the_end_and_a_seed_repeats(name, bot):
    game = kemonoke.load(name)
    assert winners(game, [bot] * game.seats, Random(1)) == winners(
        game, [bot] * game.seats, Random(1)
    )


def test_easy_beats_random_at_tsumi_with_either_deck():
    game, wins = kemonoke.load("tsumi"), Counter()
    for seed in range(40):
        names = ["easy", "random"] if seed % 2 else ["random", "easy"]
        wins.update(names[seat] for seat in winners(game, names, Random(seed)))
    assert wins["easy"] >= 30


def test_the_rush_deck_wins_by_the_king_and_the_brawl_deck_by_faints():
    ways = Counter()
    for seed in range(60):
        decks = ["king-rush", "heavy-brawl"][:: 1 if seed % 2 else -1]
        end = played(kemonoke.load("tsumi", decks=decks), ["easy", "easy"], Random(seed))
        for side in end.result().winners:
            ways[
                decks[side], "faints" if end.view(None).sides[1 - side].kings_left else "king"
            ] += 1
    assert ways["king-rush", "king"] > ways["king-rush", "faints"]
    assert ways["heavy-brawl", "faints"] > ways["heavy-brawl", "king"]


def choice(table, seat):
    state, bot = table.state, make_bot(table.game, "easy")
    return table.game.action_text(
        bot.act(state.view(seat), state.legal_actions(seat), (), Random(0))
    )


def test_easy_goes_for_the_king():
    assert choice(Position("-walk1 run3 \n . \n . \n ."), 0) == "attack b4 b5"


def test_an_easy_citizen_points_at_a_raccoon_that_it_has_seen():
    round_ = Round().play(0, "use ultrasound 1").time_out().time_out()
    assert choice(round_, 0) == "vote 1"
