from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke import KemonokeError, catalog
from kemonoke.bots.bot import Effort
from kemonoke.bots.driver import Driver
from kemonoke.core.serialization import to_json
from kemonoke.games.kemono.cards.card_set import PLAYERS, CardSet, deck_size
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, Whom
from kemonoke.games.tsumi.cards.sandbox import try_out
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.rooms.choices import ChosenSet
from kemonoke.rooms.requests import lobby
from kemonoke.workshop import drafts
from tests.support import inventions
from tests.support.bots import make_bot
from tests.support.local_room import LocalRoom

TILES, BOX = built_in_tiles(), built_in_cards()
seeds = st.integers(0, 10**6).map(Random)


def bots_finish(game, names, rng):
    bots = [make_bot(game, names[seat % len(names)], Effort(16)) for seat in range(game.seats)]
    driver = Driver(game, bots, rng.random())
    driver.play()
    return driver.state.result() is not None


@settings(max_examples=25)
@given(seeds, st.sampled_from(PLAYERS))
def test_a_random_kemono_set_plays_to_the_end(rng, players):
    cards = replace(inventions.card_set(rng), roles=inventions.role_cards(rng))
    assert drafts.problems_of(KEMONO.sets, cards) == []
    game = catalog.open_game(KEMONO.setup({"players": players}, to_json(cards)))
    assert game.new_state().playout(rng.getrandbits(30)) > 0
    if players <= 4:
        assert bots_finish(game, ["strong", "random", "easy"], rng)


@settings(max_examples=25)
@given(seeds)
def test_decks_of_two_random_tsumi_sets_play_each_other_to_the_end(rng):
    sets = [TileSet(inventions.tile_set(rng).tiles) for _ in range(2)]
    local = LocalRoom("tsumi", guests=1, turn_limit=30)
    local.by(0, lobby.allow_own_sets, True)
    for member, own in enumerate(sets):
        local.by(member, lobby.choose_deck, member, None, ChosenSet("id", "", to_json(own)))
    local.by(0, lobby.start, 0)
    setup = local.state.match.setup
    decks = setup.options["decks"]
    mixed = {tile.id: tile for tile in TSUMI.playable_set(setup.cards).tiles}
    for own, deck in zip(sets, decks, strict=True):
        brought = [next(t for t in own.tiles if t.id == each) for each in own.chosen_deck(None, 0)]
        assert [replace(mixed[each], id="", picture=None) for each in deck] == [
            replace(t, id="") for t in brought
        ]
    assert bots_finish(catalog.open_game(setup), ["strong", "easy"], rng)


def test_every_tile_can_be_played_with_at_once_in_the_sandbox():
    for cards in (TILES, inventions.tile_set(Random(0))):
        for tile in cards.tiles:
            legal = try_out(cards, tile.id, [], Random(0)).legal
            assert ("attack b4 b5" if tile.kind == "king" else f"deploy {tile.id} a1") in legal
            if tile.promotes_from not in (None, tile.name):
                assert f"promote {tile.id} c2" in legal


effects = st.builds(
    Effect,
    whom=st.none() | st.builds(Whom, name=st.none() | st.text(max_size=3)),
    amount=st.integers(-20, 20),
)
abilities = st.none() | st.builds(Ability, effects=st.lists(effects, max_size=2).map(tuple))


@given(
    st.builds(
        Tile,
        id=st.sampled_from(["kappa", "new", "a b"]),
        level=st.none() | st.integers(),
        skill=abilities,
        special=abilities,
    )
)
def test_any_tile_is_kept_or_refused_and_the_set_can_still_be_shown(tile):
    try:
        cards = drafts.with_card(TSUMI.sets, TILES, "tiles", tile)
    except KemonokeError:
        cards = TILES
    assert len(TSUMI.sets.guide(cards).tiles) == len(cards.tiles)
    assert bool(drafts.problems_of(TSUMI.sets, cards)) == bool(list(cards.problems()))


def test_the_medal_order_is_changed_through_a_tie():
    raccoon, cow = BOX.roles[1:3]
    tied = drafts.with_card(KEMONO.sets, BOX, "roles", replace(cow, medal="gold"))
    assert [(each.card, each.text.en[:20]) for each in drafts.problems_of(KEMONO.sets, tied)] == [
        (cow.id, "medal: it ties with ")
    ]
    assert (
        drafts.problems_of(
            KEMONO.sets,
            drafts.with_card(KEMONO.sets, tied, "roles", replace(raccoon, medal="silver")),
        )
        == []
    )


def test_the_ready_decks_are_legal_and_have_every_base():
    assert len(TILES.decks) == 6
    for deck in TILES.decks:
        report = TSUMI.decks.report(TILES, list(deck.tiles), 2)
        assert (report.problems, report.warnings) == ([], [])


def test_a_promotion_without_its_base_is_a_warning():
    lone = TileSet((Tile("a", "yokai", "河童"), Tile("b", "yokai", "水虎", promotes_from="河童")))
    assert [
        each.en for each in TSUMI.decks.report(lone, TSUMI.decks.read(lone, "水虎×3"), 2).warnings
    ] == ["水虎 promotes from 河童, which is not in the deck"]
    assert TSUMI.decks.report(lone, TSUMI.decks.read(lone, "水虎×3\n河童"), 2).warnings == []


def test_a_role_deck_is_fitted_as_the_recommended_one_changes_and_keeps_the_hosts_card():
    own = ["absolute-raccoon", *BOX.recommended_deck(4)[1:]]
    assert Counter(BOX.fitted_deck(own, 5)) - Counter(own) == {"citizen-scissors": 1, "fennec": 1}
    assert Counter(BOX.fitted_deck(BOX.fitted_deck(own, 5), 4)) == Counter(own)


@given(seeds, st.sampled_from(PLAYERS), st.integers(0, 17))
def test_any_role_deck_is_fitted_by_only_adding_or_only_taking_out(rng, players, size):
    box = rng.choice([BOX, CardSet(inventions.role_cards(rng), ())])
    deck = rng.sample([card.id for card in box.roles for _ in range(card.copies)], size)
    fitted = box.fitted_deck(deck, players)
    assert (len(fitted), list(box.box_problems(fitted))) == (deck_size(players), [])
    assert Counter(deck) <= Counter(fitted) or Counter(fitted) <= Counter(deck)
