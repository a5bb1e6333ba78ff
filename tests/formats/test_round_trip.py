"""Whatever set the editor can hold, finished or not, comes back from its file the same."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke import KemonokeError
from kemonoke.formats.deck_lists import deck_text, read_deck
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.cards.tiles import MAX_TILES, ReadyDeck, Tile, TileSet
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.workshop import drafts
from tests.support import inventions
from tests.support.set_files import file_of, uploaded

FORMATS = ("csv", "tsv", "xlsx", "zip")
RELEASED = Path(__file__).parents[1] / "fixtures" / "set-files"
TILES, BOX = built_in_tiles(), built_in_cards()
PIECES = (
    *("1", "2", "21", "007", "1e3", "1-2", "x2", "×", "枚", "a", "A", "Ａ", "_", "-", ".", "id"),
    *("kind", "name", "TRUE", "#N/A", "exact:", "%3B", "_x000D_", "_x005F_", "x005F_", "ｶﾞ", "ガ"),
    *"=+@'\",;；、#\t\n 　「」“”()\\<&\u200b\u3099\xa0\u2028\ufa19😀",
)
words = st.one_of(
    st.sampled_from(PIECES),
    st.lists(st.sampled_from(PIECES), min_size=2, max_size=4).map("".join),
    st.text(min_size=1, max_size=3),
)
# Few enough that ids, names and references often meet.
vocabularies = st.lists(words, min_size=2, max_size=6).map(st.sampled_from)
numbers = st.none() | st.integers(-2, 12)


def naming(value, word):
    """An ability or a script with each card that it names changed to this one."""
    if isinstance(value, tuple):
        return tuple(naming(each, word) for each in value)
    if not hasattr(value, "__dataclass_fields__"):
        return value
    fields = {name: naming(getattr(value, name), word) for name in value.__dataclass_fields__}
    if fields.get("name"):
        fields["name"] = word
    if fields.get("topic") == "card" and fields["equals"]:
        fields["equals"] = word
    return replace(value, **fields)


_RNG = Random(0)
ABILITIES = [inventions.ability(_RNG, "deploy") for _ in range(200)]
NAMING_ABILITIES = [each for each in ABILITIES if naming(each, "?") != each]
SCRIPTS = [inventions.script(_RNG) for _ in range(200)]
NAMING_SCRIPTS = [each for each in SCRIPTS if naming(each, "?") != each]


def edited(sets, cards, edits):
    """An edit is a card to save, or the id of one to delete. The editor refuses some."""
    for pile, edit in edits:
        with suppress(KemonokeError):
            change = drafts.without_card if isinstance(edit, str) else drafts.with_card
            cards = change(sets, cards, pile, edit)
    return cards


def edits_of(word, **piles):
    saves = [st.tuples(st.just(pile), cards) for pile, cards in piles.items()]
    deletions = st.tuples(st.sampled_from(list(piles)), word)
    steps = [st.lists(each, min_size=1, max_size=5) for each in saves]
    steps.append(st.lists(st.one_of(deletions, *saves), max_size=3))
    return st.tuples(*steps).map(lambda lists: [edit for each in lists for edit in each])


@st.composite
def tile_sets(draw):
    word = draw(vocabularies)
    maybe = st.none() | word
    tiles = st.builds(
        Tile,
        id=word,
        name=word,
        name_en=maybe,
        promotes_from=maybe,
        printed=maybe,
        level=numbers,
        special_cost=numbers,
        skill_name=maybe,
        skill=st.none() | st.builds(naming, st.sampled_from(NAMING_ABILITIES), word),
    )
    decks = st.builds(ReadyDeck, word, word, word, st.lists(word, max_size=5).map(tuple))
    return edited(TSUMI.sets, TileSet(()), draw(edits_of(word, tiles=tiles, decks=decks)))


@st.composite
def card_sets(draw):
    word = draw(vocabularies)
    texts = {"id": word, "name": word, "name_en": word, "printed": st.none() | word}
    roles = st.builds(replace, st.sampled_from(BOX.roles), copies=st.integers(-1, 120), **texts)
    scripts = st.builds(naming, st.sampled_from(NAMING_SCRIPTS), word)
    skills = st.builds(replace, st.sampled_from(BOX.skills), script=scripts, **texts)
    return edited(KEMONO.sets, CardSet((), ()), draw(edits_of(word, roles=roles, skills=skills)))


@pytest.mark.parametrize("sets", [tile_sets, card_sets])
@settings(max_examples=150)
@given(data=st.data(), form=st.sampled_from(FORMATS), language=st.sampled_from(["ja", "en"]))
def test_any_set_that_the_editor_holds_comes_back_whole(sets, data, form, language):
    cards = data.draw(sets())
    upload = uploaded(file_of(cards, form, language, {}))
    assert (upload.cards, upload.passed_over) == (cards, [])


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "cards",
    [
        TileSet(()),
        CardSet((), ()),
        drafts.without_card(TSUMI.sets, TILES, "tiles", "kappa"),
        drafts.with_card(KEMONO.sets, BOX, "roles", replace(BOX.roles[2], medal="gold")),
    ],
    ids=["no tiles", "no cards", "a deleted tile", "tied medals"],
)
def test_the_backup_of_an_unfinished_set_is_imported_with_its_problems(cards, form):
    sets = TSUMI.sets if isinstance(cards, TileSet) else KEMONO.sets
    assert drafts.problems_of(sets, cards)
    assert uploaded(file_of(cards, form, "ja", {})).cards == cards


def test_a_table_of_the_owners_own_may_be_unfinished_only_if_that_is_asked_for():
    table = b"id,kind,name,level\na,yokai,A,99"
    with pytest.raises(KemonokeError, match="row 2, level: 99 is out of range"):
        uploaded(table)
    assert uploaded(table, draft=True).cards.tiles[0].level == 99


def test_a_draft_cannot_give_two_cards_one_id():
    with pytest.raises(KemonokeError, match=r"row 3, id: .* is already the id"):
        uploaded(b"id,kind,name\nk,king,A\nk,king,B", draft=True)


def test_a_deck_of_numbered_tiles_keeps_its_counts_apart_from_its_ids():
    tiles = [Tile(str(number), "yokai", f"Yokai {number}") for number in range(1, 31)]
    deck = ["1", "1", "21", "21", "2", "12"]
    assert deck_text(deck, {tile.id for tile in tiles}) == "2 1; 2 21; 1 2; 1 12"
    assert read_deck("2 1; 2 21; 1 2; 1 12", tiles) == deck
    assert read_deck("２　１\n21", tiles) == ["1", "1", "21"]


@pytest.mark.parametrize("name", ["numbered-ids.csv", "numbered-ids.xlsx"])
def test_numbered_ids_as_the_first_release_exported_them_open_right(name):
    [deck] = uploaded((RELEASED / name).read_bytes()).cards.decks
    assert deck.tiles == (*"1122334455", "21", "21", "27", "28", "29")


def test_a_backup_that_the_first_release_made_after_a_tile_was_deleted_opens_whole():
    cards = uploaded((RELEASED / "deleted-tile.zip").read_bytes()).cards
    assert "kappa" not in {tile.id for tile in cards.tiles}
    assert [deck.tiles for deck in cards.decks] == [("kappa", "kappa", "suiko")]
    assert cards.tiles[0].promotes_from == "河童"


@pytest.mark.parametrize("form", ["xlsx", "zip"])
def test_the_largest_set_is_within_the_limits_of_an_import(form):
    cards = inventions.wordy_tile_set(Random(0), MAX_TILES)
    assert uploaded(file_of(cards, form, "ja", {})).cards == cards
