"""The one suite that every game passes, with our own sets and with random ones."""

import copy
from collections import Counter
from random import Random

import orjson
import pytest

import kemonoke
from kemonoke import CHANCE, CLOCK, IllegalAction, catalog
from kemonoke.bots.bot import Effort
from kemonoke.core.entries import Step
from kemonoke.core.match import Setup
from kemonoke.core.record import Record
from kemonoke.core.serialization import to_json
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.server.json_encoding import encode_json, encode_push
from tests.support import inventions
from tests.support.bots import make_bot
from tests.support.playing import every_view, legal_texts, random_game
from tests.support.twins import any_decks, kemono_twins, tsumi_twins


def any_box_deck(rng):
    box = [card.id for card in built_in_cards().roles for _ in range(card.copies)]
    return {"players": 6, "deck": rng.sample(box, 15), "share_skills": True}


HOUSE_RULES = {"late_deploy": True, "critical_damage": 1, "open_lists": True, "turn_limit": 20}
SETUPS = {
    **{
        f"kemono for {players}": lambda rng, n=players: KEMONO.setup({"players": n})
        for players in range(3, 8)
    },
    "kemono, any deck": lambda rng: KEMONO.setup(any_box_deck(rng)),
    "kemono, invented skills": lambda rng: Setup(
        "kemono", 1, {"players": rng.randint(3, 7)}, to_json(inventions.card_set(rng))
    ),
    "tsumi, starters": lambda rng: TSUMI.setup({}),
    "tsumi, any decks": lambda rng: catalog.definition("tsumi").setup(
        {"decks": any_decks(rng), "turn_limit": 40}
    ),
    "tsumi, house rules": lambda rng: catalog.definition("tsumi").setup(
        {"decks": any_decks(rng), **HOUSE_RULES}
    ),
    "tsumi, invented tiles": lambda rng: Setup(
        "tsumi", 1, {"turn_limit": 16}, to_json(inventions.tile_set(rng))
    ),
}
CASES = [(name, seed) for name in SETUPS for seed in range(12 if "invented" in name else 3)]


@pytest.fixture(params=CASES, ids=lambda case: f"{case[0]} #{case[1]}")
def case(request):
    name, seed = request.param
    rng = Random(seed)
    setup = SETUPS[name](rng)
    return setup, catalog.open_game(setup), rng


def test_a_record_replays_to_the_same_state(case):
    setup, game, rng = case
    steps = list(random_game(game, rng))
    end = steps[-1][0]
    entries = [Step(0, a, game.action_text(s)) for _, a, s in steps]
    text = Record(setup, ("x",) * game.seats, tuple(entries), end.result()).to_json()

    record = Record.from_json(text)
    replayed = record.replay(catalog.open_game(record.setup))
    assert replayed.result == end.result()
    assert every_view(game, replayed.state) == every_view(game, end)


def test_every_listed_action_applies_and_any_other_raises_with_nothing_changed(case):
    _, game, rng = case
    actors = (*range(game.seats), CHANCE, CLOCK)
    for state, _, _ in random_game(game, rng):
        before = every_view(game, state)
        listed = {actor: state.legal_actions(actor) for actor in actors}
        assert state.actors() == [seat for seat in range(game.seats) if listed[seat]]
        assert [action for action, _ in state.chance_outcomes()] == listed[CHANCE]
        assert [timer.action for timer in state.timers()] == listed[CLOCK]
        assert not (listed[CHANCE] and state.actors())
        thorough = rng.random() < 0.02
        for actor, legal in listed.items():
            assert legal == sorted(set(legal))
            for action in legal:
                state.clone().apply(actor, action)
            others = (
                range(game.action_count) if thorough else rng.sample(range(game.action_count), 3)
            )
            someones = [action for actions in listed.values() for action in actions[:3]]
            for action in {*others, *someones, -1, game.action_count} - set(legal):
                with pytest.raises(IllegalAction):
                    state.apply(actor, action)
        assert every_view(game, state) == before
        assert {actor: state.legal_actions(actor) for actor in actors} == listed


def every_card(game, state):
    if game.name == "kemono":
        return Counter(state.zones.stock) + sum(map(Counter, state.zones.piles.values()), Counter())
    cards = Counter()
    for seat in (0, 1):
        view = state.view(seat)
        side = view.sides[seat]
        stacked = [tile for s in view.board if s.side == seat for tile in (s.top, *s.under)]
        held = (*side.hand, *side.deck, *side.kings, *side.fainted, *side.flipped, *stacked)
        cards.update((seat, tile) for tile in held)
    return cards


def test_random_games_end_and_conserve_their_cards(case):
    _, game, rng = case
    cards = every_card(game, game.new_state())
    assert cards.total() == (30 if game.name == "tsumi" else 2 * game.seats + 3)
    for state, _, _ in random_game(game, rng):
        assert every_card(game, state) == cards
    for seed in range(5):
        end, again = game.new_state(), game.new_state()
        assert end.playout(seed) == again.playout(seed) > 0
        assert every_view(game, end) == every_view(game, again)
        assert every_card(game, end) == cards
        assert set(end.result().winners) <= set(range(game.seats))
        assert (end.actors(), end.chance_outcomes(), end.timers(), end.playout(0)) == (
            [],
            [],
            [],
            0,
        )


def test_a_sample_gives_its_view_and_plays_on(case):
    _, game, rng = case

    def check(state):
        seat = rng.choice([None, *range(game.seats)])
        view = state.view(seat)
        world = game.sample(view, rng)
        assert world.view(seat) == view
        assert world.actors() == state.actors()
        if seat is not None:
            assert world.legal_actions(seat) == state.legal_actions(seat)
        if rng.random() < 0.05:
            world.playout(0)
            assert world.result() is not None

    for state, _, _ in random_game(game, rng):
        check(state)
    check(state)


def test_hints_and_the_open_view_can_be_had_at_every_step_and_change_nothing(case):
    _, game, rng = case
    for state, actor, _ in random_game(game, rng):
        before = state.open_view()
        if actor >= 0 and (hints := state.hints(actor)):
            assert {odds.step for odds in hints.odds} <= set(legal_texts(game, state, actor))
            trial = state.clone()
            for step in hints.suggested:
                trial.apply(actor, game.parse_action(step))
        assert state.hints(None) is None
        assert state.open_view() == before


def test_the_fields_for_a_push_make_the_same_json_as_the_view(case):
    _, game, rng = case

    def check(state):
        for seat in (*range(game.seats), None):
            assert encode_push(state.view_fields(seat)) == encode_json(state.view(seat))

    for state, _, _ in random_game(game, rng):
        check(state)
    check(state)  # It has ended.


def test_clones_go_their_own_way(case):
    _, game, rng = case
    for state, _, _ in random_game(game, rng):
        if rng.random() < 0.05:
            before = every_view(game, state)
            for twin in (state.clone(), copy.deepcopy(state)):
                assert every_view(game, twin) == before
                twin.playout(1)
            assert every_view(game, state) == before


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("twins", [kemono_twins, tsumi_twins])
def test_a_bot_decides_the_same_whatever_it_has_not_seen(twins, seed):
    # The full effort takes minutes without the compiled engine.
    effort = Effort() if COMPILED else Effort(40)

    def decisions(game, steps):
        names = catalog.definition(game.name).bots.factories
        state, bots = game.new_state(), [make_bot(game, name, effort) for name in names]
        for actor, step in steps:
            if actor == 0:
                yield [
                    bot.act(state.view(0), state.legal_actions(0), (), Random(1)) for bot in bots
                ]
            state.apply(actor, game.parse_action(step))

    one, other = (list(decisions(*each)) for each in twins(Random(seed)))
    assert one == other != []


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("twins", [kemono_twins, tsumi_twins])
def test_views_and_sampled_worlds_do_not_change_with_what_was_not_seen(twins, seed):
    (game, steps), (twin_game, twin_steps) = twins(Random(seed))
    state, twin = game.new_state(), twin_game.new_state()
    for (actor, step), (_, twin_step) in zip(steps, twin_steps, strict=True):
        state.narrate(actor, game.parse_action(step))
        twin.narrate(actor, twin_game.parse_action(twin_step))
        assert (twin.events(0), twin.events(None)) == (state.events(0), state.events(None))
        assert twin.hints(0) == state.hints(0)
        assert (state.actors(), state.timers()) == (twin.actors(), twin.timers())
        assert state.legal_actions(0) == twin.legal_actions(0)
        for seat in (0, None):
            assert state.view(seat) == twin.view(seat)
        world = game.sample(state.view(0), Random(seed))
        twin_world = twin_game.sample(twin.view(0), Random(seed))
        assert every_view(game, world) == every_view(game, twin_world)
    assert (every_view(game, state), steps) != (every_view(game, twin), twin_steps)


@pytest.mark.parametrize("name", catalog.GAMES)
def test_each_action_has_one_text(name):
    game = kemonoke.load(name)
    actions = list(range(game.action_count))
    assert [game.parse_action(game.action_text(action)) for action in actions] == actions


@pytest.mark.parametrize("name", catalog.GAMES)
@pytest.mark.parametrize("nonsense", [None, "end", 1.0, True, 10**30, [0], -7])
def test_nonsense_is_an_illegal_action(name, nonsense):
    game = kemonoke.load(name)
    state = game.new_state()
    while outcomes := state.chance_outcomes():
        state.apply(CHANCE, outcomes[0][0])
    before = every_view(game, state)
    for actor, action in ((0, nonsense), (nonsense, state.legal_actions(0)[0])):
        with pytest.raises(IllegalAction):
            state.apply(actor, action)
    assert every_view(game, state) == before


def test_a_seats_events_only_grow_until_the_end_and_are_its_views_history_if_it_has_one(case):
    _, game, rng = case
    seats, state = (*range(game.seats), None), game.new_state()
    for _, actor, action in random_game(game, rng):
        before, earlier = state, {seat: list(state.events(seat)) for seat in seats}
        state = state.clone()
        state.narrate(actor, action)
        for seat in seats:
            events, known = list(state.events(seat)), len(earlier[seat])
            assert list(before.events(seat)) == earlier[seat]
            assert events[:known] == earlier[seat] or state.result()
            assert (len(events), events[known:]) == (
                state.event_count(seat),
                list(state.events(seat, known)),
            )
            history = orjson.loads(orjson.dumps(state.view(seat))).get("history")
            assert history == (
                orjson.loads(orjson.dumps(events)) if game.view_has_history else None
            )
    assert state.event_count(None)
