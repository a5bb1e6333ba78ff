"""Whatever is sent, the answer is a refusal or a result: no 5xx, no hang, no traceback.

Set EXAMPLES for a longer search.
"""

import copy
import json
import logging
import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke import KemonokeError, catalog
from kemonoke.core.record import Record
from kemonoke.server.limits import Limits
from tests.support.owners import Owner
from tests.support.servers import Player, serving, started
from tests.support.sockets import open_socket

PILES = {
    name: pile.card_type for sets in catalog.set_formats() for name, pile in sets.piles.items()
}
EXAMPLES = int(os.environ.get("EXAMPLES", "150"))
FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("*/*-record.json"))
RECORDS = [json.loads(path.read_text("utf-8")) for path in FIXTURES]
FIELDS = (
    "id action name game options bot first deck decks seconds member steps text days locked "
    "granted watching hands votes type token players skills handicaps clock_seconds timed"
)
WORDS = (
    *FIELDS.split(),
    *("turn_limit", "set"),
    *("kemono", "tsumi", "end", "ready", "move on", "vote 1", "easy", "king-rush", "fennec"),
    *("act", "hello", "ping", "role cow", "step", "say", "take-back", "kappa", "\ud800", "\0"),
)

texts = st.sampled_from(WORDS) | st.text(st.characters(), max_size=30)
numbers = st.integers(-3, 8) | st.integers() | st.floats() | st.sampled_from([10**400, 2**63])
values = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=10,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With no rate limit, since a 429 would hide what lies behind it."""
    rates = (
        "requests_a_second",
        "talk_a_minute",
        "new_rooms_an_hour",
        "wrong_codes_a_minute",
        "uploads_an_hour",
    )
    limits = Limits(**dict.fromkeys(rates, 10**9), rooms=10**6)
    with serving(tmp_path_factory.mktemp("data"), limits=limits) as url:
        yield url, Player.http.get(f"{url}/openapi.json").json()


@pytest.fixture(autouse=True)
def _nothing_is_logged(caplog):
    yield
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.WARNING] == []


def bodies_for(operation, schemas):
    """Mostly the right fields with any values, so that they get past the first check."""
    schema = json.dumps(operation.get("requestBody", {}))
    named = (model for name, model in schemas.items() if f'/{name}"' in schema)
    fields = next(named, {}).get("properties", {})
    kinds = {"string": texts, "integer": st.integers(-1, 4), "boolean": st.booleans()}
    fitting = {name: kinds.get(field.get("type"), values) for name, field in fields.items()}
    shaped = (
        st.fixed_dictionaries(fitting)
        if fields
        else st.dictionaries(st.sampled_from(WORDS), values, max_size=2)
    )
    return st.one_of(shaped, shaped, values).map(json.dumps) | st.binary(max_size=20)


@settings(max_examples=EXAMPLES)
@given(st.data())
def test_routes(server, data):
    url, api = server
    game = data.draw(st.sampled_from(["kemono", "tsumi"]))
    players = started(url, game, 3)
    owner = Owner.copying(url, game)
    if data.draw(st.booleans()):
        players[0].do("/stop")
    operations = [(m, path, op) for path, each in api["paths"].items() for m, op in each.items()]
    for method, path, operation in data.draw(
        st.lists(st.sampled_from(operations), min_size=6, max_size=6)
    ):
        word = st.integers(-1, 4) | numbers | texts.filter(lambda text: text.strip("."))
        parts = {name: data.draw(word) for name in ("member", "number", "card", "name", "code")}
        parts["puzzle"] = data.draw(st.just("walk") | word)
        parts |= {"set_id": owner.set, "pile": data.draw(st.sampled_from(list(PILES)))}
        parts = {name: quote(str(part), "", errors="replace") for name, part in parts.items()}
        query = {
            each["name"]: data.draw(numbers)
            for each in operation.get("parameters", [])
            if each["in"] == "query"
        }
        sender = data.draw(st.sampled_from(players[:2]))
        answer = Player.http.request(
            method,
            url + path.format(room=players[0].room, game=game, **parts),
            params=query,
            content=data.draw(bodies_for(operation, api["components"]["schemas"])),
            headers={"Authorization": f"Bearer {(owner if '{set_id}' in path else sender).token}"},
        )
        assert answer.status_code < 500, (method, path, answer.text)
        assert answer.status_code < 400 or answer.json()["error"]
    assert players[2].request("GET", "/view").status_code in (200, 401)


acts = st.fixed_dictionaries(
    {"type": st.just("act"), "id": texts | values, "action": texts | values}
)


@settings(max_examples=EXAMPLES)
@given(st.lists((acts | values).map(json.dumps) | st.text() | st.binary(), max_size=6))
def test_socket_messages(server, messages):
    player, _ = started(server[0], "tsumi", 2)
    with open_socket(player) as socket:
        for message in messages:
            socket.connection.send(message)
        assert not any('"code":"fault"' in text for text in socket.drain())


@settings(max_examples=EXAMPLES)
@given(st.fixed_dictionaries({"type": texts, "token": values}) | values)
def test_a_sockets_first_message(server, hello):
    with open_socket(Player.host(server[0], "tsumi"), additional_headers={}) as socket:
        socket.connection.send(json.dumps(hello))
        assert socket.next()["code"] in ("bad-token", "bad-input")


@st.composite
def damaged_records(draw):
    """A real record with a few of its parts, at any depth, replaced, removed or repeated."""
    record = copy.deepcopy(draw(st.sampled_from(RECORDS)))
    for _ in range(draw(st.integers(1, 3))):
        holder, key = None, None
        part = record
        while (
            part and isinstance(part, dict | list) and (holder is None or draw(st.integers(0, 5)))
        ):
            holder = part
            key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
            part = holder[key]
        change = draw(st.sampled_from(["replace", "replace", "remove", "repeat"]))
        if change == "remove":
            del holder[key]
        elif change == "repeat" and isinstance(holder, list):
            holder.insert(key, part)
        else:
            holder[key] = draw(values)
    return json.dumps(record)


@settings(max_examples=3 * EXAMPLES)
@given(damaged_records(), st.sampled_from([{}, {"seat": 0}]))
def test_the_record_reader(server, text, query):
    with suppress(KemonokeError):
        record = Record.from_json(text)
        record.replay(catalog.open_game(record.setup))
    answer = Player.http.post(f"{server[0]}/api/replays", content=text, params=query)
    assert answer.status_code < 500
