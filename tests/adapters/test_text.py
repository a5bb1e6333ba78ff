import unicodedata
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

import kemonoke
from kemonoke import loading
from kemonoke.core.localized import Localized
from kemonoke.games.kemono.rules import by_hand
from kemonoke.games.kemono.rules.events import Acted
from kemonoke.games.kemono.rules.illegal_reasons import IllegalReason as KemonoReason
from kemonoke.games.kemono.rules.resolution import Purpose
from kemonoke.games.kemono.rules.round_data import Phase
from kemonoke.games.kemono.rules.vote import Fate
from kemonoke.games.kemono.text import renderer as kemono
from kemonoke.games.kemono.text import words as kemono_words
from kemonoke.games.tsumi.cards.abilities import Face, Gait, Stat, Tribe
from kemonoke.games.tsumi.rules.engine.illegal_reasons import IllegalReason as TsumiReason
from kemonoke.games.tsumi.rules.events import EventKind
from kemonoke.games.tsumi.rules.vocabulary import Obstacle
from kemonoke.games.tsumi.text import renderer as tsumi
from kemonoke.games.tsumi.text import words as tsumi_words
from tests.support.adapters import use_an_invented_set
from tests.support.playing import narrated, random_game


def borders_at(line):
    """The terminal columns of the line's upright borders, worked out apart from Rich."""
    column, found = 0, []
    for char in line:
        found += [column] * (char in "|+")
        is_wide = unicodedata.east_asian_width(char) in "WF"
        column += 0 if unicodedata.combining(char) else 1 + is_wide
    return tuple(found)


@pytest.mark.parametrize(
    "name", [None, "河童", "ｶｯﾊﾟ2号", "か\u3099っぱ", "長" * 30, "x" + "長" * 30, "\x1b[2J"]
)
def test_the_board_lines_up_whatever_the_names(name):
    game, stacks = kemonoke.load("tsumi", turn_limit=6), 0
    guide = game.guide()
    if name:
        tiles = tuple(replace(tile, name=Localized(name, name)) for tile in guide.tiles)
        guide = replace(guide, tiles=tiles)
    for state, _, _ in random_game(game, Random(0)):
        for seat, language in ((0, "ja"), (1, "en")):
            picture = tsumi.TsumiRenderer(guide, language).picture(view := state.view(seat))
            board = [line for line in picture.splitlines() if line[2:3] in ("|", "+")]
            assert len(board) == 16
            assert set(map(borders_at, board)) == {(2, 27, 52, 77)}
            assert "\x1b" not in picture
        stacks += len(view.board)
    assert stacks


def test_each_player_has_their_own_side_at_the_bottom():
    game = kemonoke.load("tsumi")
    text, state = tsumi.TsumiRenderer(game.guide()), game.new_state()
    for seat, rows, files in ((0, "54321", "abc"), (1, "12345", "cba")):
        lines = text.picture(state.view(seat)).splitlines()
        assert "".join(line[0] for line in lines if line[0].isdigit()) == rows
        assert "".join(filter(str.isalpha, lines[2])) == files


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("name", "kind", "options"),
    [("tsumi", tsumi.TsumiRenderer, {"turn_limit": 10}), ("kemono", kemono.KemonoRenderer, {})],
)
def test_any_sets_events_are_told_in_both_languages(name, kind, options, seed, monkeypatch):
    use_an_invented_set(monkeypatch, name, rng := Random(seed))
    game, events = loading.load(name, **options), []
    for state, actor, action in random_game(game, rng):
        events += narrated(state.clone(), actor, action)
    ja, en = (list(map(kind(game.guide(), language).event, events)) for language in ("ja", "en"))
    assert [line is None for line in ja] == [line is None for line in en]
    assert ja != en
    assert not [line for line in filter(None, ja + en) if "None" in line or "{" in line]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_move_by_hand_is_announced_in_words_of_its_own(language):
    text = kemono.KemonoRenderer(kemonoke.load("kemono").guide(), language)
    steps = [*by_hand.moves(3), by_hand.DONE]
    assert len({text.event(Acted(0, step)) for step in steps} - {None}) == len(steps)


def test_each_of_the_engines_words_has_its_phrase():
    untold = {"attack", "tuck", "shed"}
    assert {*tsumi_words.EVENTS, *untold} == set(get_args(EventKind))
    for phrases, words in (
        (tsumi_words.STATS, Stat),
        (tsumi_words.TRIBES, Tribe),
        (tsumi_words.GAITS, Gait),
        (tsumi_words.FACES, Face),
        (tsumi_words.OBSTACLES, Obstacle),
        (tsumi_words.ILLEGAL_REASONS, TsumiReason),
        (kemono_words.PHASES, Phase),
        (kemono_words.FATES, Fate),
        (kemono_words.PROMPTS, Purpose),
        (kemono_words.ILLEGAL_REASONS, KemonoReason),
    ):
        assert set(phrases) == set(get_args(words))
