import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kemonoke import KemonokeError, catalog, loading
from kemonoke.core.entries import Step
from kemonoke.core.record import Record
from kemonoke.formats.records import read_record
from tests.support.playing import random_game


def record_of(name):
    setup = catalog.definition(name).setup(loading.load(name).options)
    game = catalog.open_game(setup)
    steps = list(random_game(game, Random(0)))
    entries = [Step(0, a, game.action_text(s)) for _, a, s in steps]
    return Record(setup, ("x",) * game.seats, tuple(entries), steps[-1][0].result()).to_json()


RECORDS = {name: record_of(name) for name in catalog.GAMES}


def replay(data):
    record = Record.from_json(json.dumps(data))
    return record.replay(record.open(catalog.open_game))


def is_in_both_languages(error):
    return all(re.search("[ぁ-ん]", each.ja) and each.ja != each.en for each in error.messages)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda r: r.update(version=2), "format version 2"),
        (lambda r: r.update(revision=3), "revision 3 of the rules"),
        (lambda r: r.update(format="other"), "not a kemonoke record"),
        (lambda r: r.update(result={"winners": [5]}), r"it states the winners \[5\]"),
        (lambda r: r["entries"].pop(), "its steps lead to no result"),
        (lambda r: r["entries"].append(r["entries"][0]), "the match is over"),
        (lambda r: r["entries"][6].update(action="move a1 a2"), 'entry 7: "move a1 a2" is not'),
        (lambda r: r["set"]["tiles"][0].update(level=99), "card 1, level: 99 is out of range"),
        (lambda r: r["players"].pop(), "1 players for 2 seats"),
    ],
)
def test_a_record_that_does_not_hold_is_refused_with_its_cause(damage, cause):
    data = json.loads(RECORDS["tsumi"])
    damage(data)
    with pytest.raises(KemonokeError, match=cause) as raised:
        replay(data)
    assert is_in_both_languages(raised.value)


ANYTHING = st.sampled_from([None, True, -1, 0, 3, 10**20, 1.5, "", "x", "all", [], [None], {}])


@pytest.mark.parametrize("name", RECORDS)
@given(choices=st.data(), value=ANYTHING)
def test_any_one_damaged_value_is_refused_or_harmless(name, choices, value):
    data = holder = json.loads(RECORDS[name])
    while True:
        key = choices.draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if (
            not (isinstance(holder[key], dict | list) and holder[key])
            or choices.draw(st.integers(0, 5)) == 5
        ):
            break
        holder = holder[key]
    holder[key] = value
    try:
        winners = list(replay(data).result.winners)
    except KemonokeError as error:
        assert is_in_both_languages(error)  # noqa: PT017 (a harmless change raises nothing)
    else:
        assert winners == json.loads(RECORDS[name])["result"]["winners"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda r: r["entries"][6].pop("action"), 'entry 7: "action" is missing or damaged'),
        (lambda r: r["entries"][6].update(kind="x"), 'entry 7: "x" is no kind of entry'),
        (
            lambda r: r["set"]["tiles"][0].update(level="x"),
            '"set.tiles.0.level" is missing or damaged',
        ),
    ],
)
def test_a_damaged_value_is_named_without_the_validators_words(damage, cause):
    data = json.loads(RECORDS["tsumi"])
    damage(data)
    with pytest.raises(KemonokeError) as raised:
        replay(data)
    assert raised.value.problems == (cause,)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (
            RECORDS["tsumi"][:999].encode(),
            "this is not a whole JSON file; download the record again",
        ),
        (b"id,kind,name", "this is not a kemonoke record"),
        (b"\x89PNG\0\xff", "this is not a kemonoke record"),
        (b"", "this is not a kemonoke record"),
    ],
    ids=["cut short", "a table", "a picture", "empty"],
)
def test_a_file_that_is_no_record_is_refused_without_the_parsers_words(data, cause):
    with pytest.raises(KemonokeError) as raised:
        read_record(data)
    assert raised.value.problems == (cause,)
    assert is_in_both_languages(raised.value)
