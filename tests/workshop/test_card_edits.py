"""Edits of one card from several screens, and what a card's name and id are needed for."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke import KemonokeError
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.cards.skills import Fact, Script, Skill, Tell
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.workshop import drafts, references
from kemonoke.workshop.card_edits import CardEdit, merged
from kemonoke.workshop.changes import fields_of
from kemonoke.workshop.history import History
from tests.support import inventions

TILES, BOX = built_in_tiles(), built_in_cards()


def tile(cards, card="kappa"):
    return drafts.card_in(TSUMI.sets, cards, "tiles", card)


def edited(cards, seen, start=None, **new):
    """From a screen that shows the tile as `seen`."""
    old = {name: value for name, value in fields_of(seen).items() if name in new}
    return merged(TSUMI.sets, cards, CardEdit("tiles", seen.id, old, new, start), History(), 0)


def test_edits_to_different_fields_are_both_kept():
    first = edited(TILES, tile(TILES), printed="きゅうり")
    second = edited(first.cards, tile(TILES), level=5)
    assert second.conflicts == ()
    assert tile(second.cards) == replace(tile(TILES), printed="きゅうり", level=5)


def test_a_field_that_both_changed_is_a_conflict_and_the_rest_is_saved():
    first = edited(TILES, tile(TILES), printed="first")
    second = edited(first.cards, tile(TILES), printed="second", level=5)
    assert second.conflicts == ("printed",)
    assert tile(second.cards) == replace(tile(TILES), printed="first", level=5)


@pytest.mark.parametrize("typed", ["text", " padded ", ""])
def test_an_edit_that_is_sent_twice_is_no_conflict(typed):
    first = edited(TILES, tile(TILES), name_en=typed)
    again = edited(first.cards, tile(TILES), name_en=typed)
    assert (again.cards, again.conflicts) == (first.cards, ())


def test_a_deleted_card_comes_back_only_if_the_edit_brings_all_of_it():
    without = drafts.without_card(TSUMI.sets, TILES, "tiles", "kappa")
    assert edited(without, tile(TILES), level=5).cards == without
    back = edited(without, tile(TILES), fields_of(tile(TILES)), level=5)
    assert tile(back.cards) == replace(tile(TILES), level=5)


@pytest.mark.parametrize("new", [{"id": "other"}, {"level": "high"}, {"colour": "red"}])
def test_an_edit_that_makes_no_card_is_refused(new):
    with pytest.raises(KemonokeError, match=next(iter(new))):
        edited(TILES, tile(TILES), **new)


@settings(max_examples=20)
@given(st.integers(0, 10**6).map(Random))
def test_renaming_a_yokai_carries_every_mention_of_it(rng):
    cards = inventions.tile_set(rng)
    yokai = rng.choice(cards.tiles[: len(inventions.NAMES)])
    mentions = references.mentions_of(TSUMI.sets, cards, yokai.name)
    renamed = edited(cards, yokai, name="新しい名前").cards
    assert drafts.problems_of(TSUMI.sets, renamed) == []
    assert references.mentions_of(TSUMI.sets, renamed, "新しい名前") == mentions


def test_mentions_stay_with_another_yokai_of_the_same_name():
    twins = replace(TILES, tiles=(*TILES.tiles, replace(tile(TILES), id="twin")))
    renamed = edited(twins, tile(twins, "twin"), name="川太郎").cards
    assert tile(renamed, "suiko").promotes_from == "河童"


def test_a_tile_is_needed_by_its_decks_and_by_the_tiles_that_name_it():
    decks = [deck.name for deck in TILES.decks if "kappa" in deck.tiles]
    assert decks
    assert references.users_of(TSUMI.sets, TILES, tile(TILES)) == ["水虎", *decks]


def test_a_role_card_is_needed_by_the_skills_that_ask_about_it():
    asking = Script("other", (Tell("learn", Fact("card", "them", "fennec")),))
    box = replace(BOX, skills=(Skill("s", "耳", "", asking),))
    needed = {card.id: references.users_of(KEMONO.sets, box, card) for card in box.roles}
    assert {card: users for card, users in needed.items() if users} == {"fennec": ["耳"]}
