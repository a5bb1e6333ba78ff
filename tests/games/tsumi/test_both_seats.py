"""Any position, turned round with the sides swapped, plays the same."""

from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke import CHANCE
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.game import REVISION, Tsumi
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, SideSpec, StackSpec, spec_of
from kemonoke.games.tsumi.rules.vocabulary import SQUARES
from tests.support import inventions
from tests.support.playing import legal_texts, narrated, random_step

OPPOSITE = dict(zip(SQUARES, reversed(SQUARES), strict=True))
STEPS_A_POSITION = 40


@cache
def our_set():
    return CompiledSet(built_in_tiles())


def random_position(tiles, rng):
    """Crowded, so that effects have several targets and get in each other's way."""
    yokai = [tile.id for tile in tiles if tile.kind == "yokai"]
    kings = [tile.id for tile in tiles if tile.kind == "king"]

    def some(ids, least, most):
        return rng.choices(ids, k=rng.randint(least, most))

    def side():
        hand = some(yokai + kings, 0, 4)
        return SideSpec(hand, some(yokai, 0, 4), some(kings, 2, 3), some(yokai, 0, 2))

    playable = [square for square in SQUARES if square not in ("b1", "b5")]
    board = {
        square: StackSpec(rng.randrange(2), rng.choice(yokai), some(yokai + kings, 0, 3))
        for square in rng.sample(playable, rng.randint(4, 10))
    }
    return PositionSpec(rng.randint(1, 2), (side(), side()), board)


def turned_position(spec):
    """It is one turn later, which makes the other side the mover."""
    board = {OPPOSITE[at]: replace(stack, side=1 - stack.side) for at, stack in spec.board.items()}
    return PositionSpec(spec.turn + 1, spec.sides[::-1], board)


def turned_step(text):
    return " ".join(OPPOSITE.get(word, word) for word in text.split())


def turned_event(event):
    squares = {"square": OPPOSITE.get(event.square), "to": OPPOSITE.get(event.to)}
    amount = event.amount + (event.kind == "turn")
    last_turn = event.last_turn and event.last_turn + 1
    return replace(event, side=1 - event.side, amount=amount, last_turn=last_turn, **squares)


def first_difference(compiled_set, rng, revision=REVISION):
    """Plays random steps from a random position and its twin; None if they stay twins."""
    game = Tsumi(compiled_set, {}, revision)
    spec = random_position(compiled_set.tile_set.tiles, rng)
    state, twin = game.state_at(spec), game.state_at(turned_position(spec))
    for _ in range(STEPS_A_POSITION):
        if result := state.result():
            winners = tuple(1 - side for side in result.winners)
            return None if twin.result() == replace(result, winners=winners) else "the result"
        actor, action = random_step(state, rng)
        twins_actor, step = actor if actor == CHANCE else 1 - actor, game.action_text(action)
        legal = sorted(map(turned_step, legal_texts(game, state, actor)))
        if legal != legal_texts(game, twin, twins_actor):
            return f"the steps beside {step}"
        events = list(map(turned_event, narrated(state, actor, action)))
        if events != narrated(twin, twins_actor, game.parse_action(turned_step(step))):
            return f"the events of {step}"
        reached = turned_position(spec_of(state.position, compiled_set))
        if reached != spec_of(twin.position, compiled_set):
            return f"the position after {step}"
    return None


@settings(max_examples=100)
@given(seed=st.integers(0, 2**32))
def test_on_our_set(seed):
    assert first_difference(our_set(), Random(seed)) is None


@settings(max_examples=40)
@given(seed=st.integers(0, 2**32))
def test_on_invented_sets(seed):
    rng = Random(seed)
    invented = CompiledSet(inventions.tile_set(rng))
    assert [first_difference(invented, rng) for _ in range(4)] == [None] * 4


def test_the_check_finds_that_revision_1_differed_by_seat():
    assert any(first_difference(our_set(), Random(seed), revision=1) for seed in range(100))
