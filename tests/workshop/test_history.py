"""Every change to a set can be undone, whatever else happens while it is saved."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke.core.errors import NotFound
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.workshop import history, repository
from kemonoke.workshop.card_edits import CardEdit
from kemonoke.workshop.changes import change_between, undone
from kemonoke.workshop.repository import SetRepository
from tests.support import inventions
from tests.support.runtime import InlineWorkers
from tests.support.servers import run_async, store_at

TILES = built_in_tiles()


class Maker:
    """A copy of the built-in tiles in a store, and a clock that is set by hand."""

    def __init__(self, store):
        self.store, self.sets, self.now = store, SetRepository(store, InlineWorkers()), 0
        self.key = run_async(self.sets.add("Mine", TILES))

    def cards(self):
        return run_async(self.sets.get(self.key[0])).cards

    def tile(self, card):
        return next(each for each in self.cards().tiles if each.id == card)

    def edit(self, card, field, *values):
        for value in values:
            old = {field: getattr(self.tile(card), field)}
            edit = CardEdit("tiles", card, old, {field: value})
            run_async(self.sets.edit_card(*self.key, edit))

    def changes(self):
        return run_async(self.sets.history(*self.key))[1].changes

    def undo(self, at=-1):
        run_async(self.sets.undo(*self.key, self.changes()[at].number))


@pytest.fixture
def maker(tmp_path, monkeypatch):
    with store_at(tmp_path) as store:
        maker = Maker(store)
        monkeypatch.setattr(repository, "_now", lambda: maker.now)
        yield maker


@settings(max_examples=30)
@given(st.integers(0, 10**6).map(Random))
def test_undoing_any_change_gives_the_set_back_and_twice_is_the_same(rng):
    def any_set():
        cards = inventions.tile_set(rng)
        # Ids may be missing, in any order, or used twice.
        return replace(cards, tiles=tuple(rng.choices(cards.tiles, k=rng.randint(0, 12))))

    before, after = any_set(), any_set()
    change = change_between(TSUMI.sets, before, after)
    once = undone(TSUMI.sets, after, change)
    assert once == undone(TSUMI.sets, once, change) == before


def test_undoing_keeps_later_changes_and_can_itself_be_undone(maker):
    level = maker.tile("kappa").level
    maker.edit("kappa", "level", 5)
    maker.edit("kappa", "printed", "later")
    latest = maker.cards()
    maker.undo(0)
    assert (maker.tile("kappa").level, maker.tile("kappa").printed) == (level, "later")
    maker.undo()
    assert maker.cards() == latest


def test_keystrokes_are_one_change_until_there_is_a_pause(maker):
    maker.edit("kappa", "printed", "a", "ab")
    maker.now += history.TYPING_SECONDS + 1
    maker.edit("kappa", "printed", "abc", "abcd")
    assert len(maker.changes()) == 2
    maker.undo()
    assert maker.tile("kappa").printed == "ab"


def test_a_text_that_is_typed_over_at_once_can_be_brought_back(maker):
    maker.edit("kappa", "printed", "a long", "a long wording", "x", "xy")
    maker.undo(1)
    assert maker.tile("kappa").printed == "a long wording"


def test_a_choice_from_a_menu_is_undone_by_itself(maker):
    maker.edit("kappa", "tribe", "eerie", "brave")
    maker.undo()
    assert maker.tile("kappa").tribe == "eerie"


def test_a_name_that_passes_through_anothers_takes_only_its_own_mentions(maker):
    other = next(each for each in TILES.tiles if each.promotes_from not in (None, "河童"))
    maker.edit("kappa", "name", "河", other.promotes_from, f"{other.promotes_from}もどき")
    assert maker.tile("suiko").promotes_from == f"{other.promotes_from}もどき"
    assert maker.tile(other.id) == other
    for at in reversed(range(len(maker.changes()))):
        maker.undo(at)
    assert maker.cards() == TILES


def test_only_the_latest_changes_are_kept(maker, monkeypatch):
    monkeypatch.setattr(history, "MAX_CHANGES", 2)
    maker.edit("kappa", "level", 5, 6, 7)
    assert [change.number for change in maker.changes()] == [2, 3]
    with pytest.raises(NotFound):
        run_async(maker.sets.undo(*maker.key, 1))


def test_a_change_larger_than_the_whole_history_can_be_undone(maker, monkeypatch):
    monkeypatch.setattr(history, "MAX_BYTES", 1000)
    run_async(maker.sets.change(*maker.key, lambda old: replace(old, cards=TSUMI.sets.blank())))
    maker.undo()
    assert maker.cards() == TILES


def test_a_change_that_failed_half_way_is_not_listed(maker, monkeypatch):
    change = maker.store.change

    async def fails_for_sets(kind, *rest):
        if kind == "set":
            raise OSError("the disk failed")
        await change(kind, *rest)

    monkeypatch.setattr(maker.store, "change", fails_for_sets)
    with pytest.raises(OSError, match="disk"):
        maker.edit("kappa", "level", 5)
    monkeypatch.setattr(maker.store, "change", change)
    assert (maker.cards(), maker.changes()) == (TILES, ())
    maker.edit("kappa", "steps", 4)
    assert [list(change.cards[0].before) for change in maker.changes()] == [["steps"]]
