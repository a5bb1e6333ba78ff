import asyncio
import json
from base64 import b64decode
from pathlib import Path
from random import Random

import orjson
import pydantic_core
import pytest

from kemonoke import catalog
from kemonoke.device import workers
from kemonoke.rooms.requests import lobby
from kemonoke.rooms.snapshot import snapshot
from kemonoke.rooms.snapshot_diff import SnapshotDiff
from kemonoke.rooms.step_fields import Moment
from kemonoke.server.json_encoding import encode_push, encode_push_portably
from tests.support.compatibility import holds_all_of
from tests.support.key_values import Browser
from tests.support.local_room import LocalRoom
from tests.support.servers import run_async
from tests.support.tabs import Tab
from tests.support.tsumi import LIGHT_DECK

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures" / "browser").glob("device-*.json"))


def test_a_tab_sees_anothers_move_and_a_move_from_both_is_made_once():
    async def play():
        browser = Browser()
        one, other = Tab(browser), Tab(browser)
        room, aoi, _ = await one.start_tsumi()
        send, received = other.open_socket(room, aoi)
        assert (await received.get())["room"]["view"]["turn"] == 1
        answers = await asyncio.gather(
            one.ask("POST", f"{room}/actions", aoi, {"id": "1", "action": "end"}),
            other.ask("POST", f"{room}/actions", aoi, {"id": "2", "action": "end"}),
        )
        assert sorted(status for status, _ in answers) == [200, 409]
        assert (await received.get())["room"]["view"]["turn"] == 2
        await one.do("POST", f"{room}/resign", aoi)
        assert (await received.get())["room"]["ending"] == "resigned"
        send(None)
        assert await received.get() is None

    run_async(asyncio.wait_for(play(), 30))


def test_a_move_that_cannot_be_stored_is_refused_and_not_shown():
    async def play():
        tab = Tab(browser := Browser())
        room, aoi, _ = await tab.start_tsumi()
        before, browser.is_full = await tab.do("GET", f"{room}/view", aoi), True
        _, refusal = await tab.ask("POST", f"{room}/actions", aoi, {"id": "1", "action": "end"})
        assert refusal["code"] == "storage-full"
        assert await tab.do("GET", f"{room}/view", aoi) == before

    run_async(play())


def test_a_review_gives_a_result_a_refusal_or_a_time_out(monkeypatch):
    async def play():
        tab = Tab(Browser())
        room, aoi, _ = await tab.start_tsumi()
        await tab.do("POST", f"{room}/resign", aoi)
        record = await tab.do("GET", f"{room}/record", aoi)
        assert (await tab.do("POST", "/reviews", body=record))["chances"][-1] == 0
        assert "not a kemonoke record" in (await tab.ask("POST", "/reviews", body={}))[1]["error"]
        monkeypatch.setattr(workers, "SLOWNESS", 0)
        assert (await tab.ask("POST", "/reviews", body=record))[1]["code"] == "too-long"

    run_async(play())


def test_play_goes_on_during_an_analysis():
    async def play():
        tab = Tab(Browser())
        room, aoi, _ = await tab.start_tsumi()
        trial = asyncio.create_task(tab.do("POST", f"{room}/deck-trial", aoi, {"deck": LIGHT_DECK}))
        await asyncio.sleep(0.01)
        await tab.do("POST", f"{room}/actions", aoi, {"id": "1", "action": "end"})
        assert not trial.done()
        trial.cancel()

    run_async(play())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_its_json_encoders_write_what_the_servers_do(game):
    local, rng = LocalRoom(game, guests=catalog.definition(game).seating.seats[0] - 1), Random(0)
    local.by(0, lobby.start, None)
    match = local.state.match
    sent, pushes = [match.game.guide()], []
    diff = SnapshotDiff(lambda: match.lineup[0], "patch", hints=True)
    while not match.result and len(sent) < 200:
        seat = rng.choice(match.state.actors())
        step = match.game.action_text(rng.choice(match.state.legal_actions(seat)))
        local.play(match.lineup[seat].id, step)
        sent += [snapshot(local.state, member, hints=True) for member in match.lineup]
        pushes.append(diff.next(Moment(local.state)))
    assert json.loads(pydantic_core.to_json(sent)) == json.loads(orjson.dumps(sent))
    assert json.loads(encode_push_portably(pushes)) == json.loads(encode_push(pushes))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_what_a_released_app_stored_opens_as_it_was(path):
    fixture = json.loads(path.read_text("utf-8"))

    async def check():
        tab = Tab(Browser({key: b64decode(value) for key, value in fixture["values"].items()}))
        for route, token, answer in fixture["answers"]:
            assert holds_all_of(await tab.do("GET", route, token), answer)

    assert fixture["answers"]
    run_async(check())
