import pickle
from itertools import count
from types import SimpleNamespace

import pytest

from kemonoke import KemonokeError, loading
from kemonoke.core.slices import without_pause
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.lab import deck_trial
from kemonoke.games.tsumi.lab.deck_trial import WinRate, try_deck
from tests.support.tsumi import LIGHT_DECK, PLAIN_TILES


@pytest.fixture(autouse=True)
def _a_second_a_step(monkeypatch):
    monkeypatch.setattr(deck_trial, "time", SimpleNamespace(monotonic=count().__next__))


def test_it_meets_every_ready_deck_until_the_time_is_up():
    starter = built_in_tiles().decks[0].tiles
    found = without_pause(try_deck(TSUMI.setup({"handicaps": [2, 0]}), starter, 2500))
    scores = [opponent.score for opponent in found.opponents]
    assert [each.id for each in found.opponents] == [d.id for d in built_in_tiles().decks]
    assert min(score.games for score in scores) >= 2
    assert found.overall.games == sum(score.games for score in scores)
    assert 0 < found.overall.wins == sum(score.wins for score in scores) < found.overall.games
    assert found.overall.low < found.overall.wins / found.overall.games < found.overall.high
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_game_that_is_cut_short_does_not_count():
    assert without_pause(try_deck(TSUMI.setup({}), LIGHT_DECK, 10)).overall == WinRate(0, 0, 0, 1)


def test_what_cannot_be_played_is_refused():
    with pytest.raises(KemonokeError, match="11 yokai tiles"):
        without_pause(try_deck(TSUMI.setup({}), LIGHT_DECK[1:], 10))
    with pytest.raises(KemonokeError, match="only a Tsumi deck"):
        without_pause(try_deck(KEMONO.setup({}), LIGHT_DECK, 10))


def test_a_set_without_decks_offers_its_automatic_one():
    plain = [*("walk1", "run1", "diag2", "run3") * 3, "king-a", "king-b", "king-c"]
    [opponent] = without_pause(
        try_deck(loading.from_files("tsumi", set=PLAIN_TILES), plain, 400)
    ).opponents
    assert opponent.id == "automatic"
    assert opponent.score.games > 0
