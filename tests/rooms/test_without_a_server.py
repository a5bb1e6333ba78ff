"""Whole rooms, with their timers and bots, on nothing but an event loop."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from kemonoke import CLOCK, catalog
from kemonoke.core.entries import Step
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.requests.play import act
from kemonoke.rooms.requests.talk import say
from kemonoke.rooms.snapshot import snapshot
from tests.support.runtime import local_runtime, started
from tests.support.servers import run_async


@pytest.mark.parametrize(
    ("game", "seats", "options"), [("kemono", 3, {}), ("tsumi", 2, {"turn_limit": 6})]
)
def test_bots_play_a_match_by_the_given_clock_and_its_record_replays(game, seats, options):
    async def play():
        runtime = local_runtime()
        room, _ = await started(runtime, game, seats, watching=True, **options)
        dealt = room.state.seq
        await runtime.clock.advance(0.2)
        assert room.state.seq == dealt
        await runtime.clock.advance(1000)
        assert runtime.monitor.faults == []
        return await room.record(1)

    record = run_async(play())
    assert record.replay(catalog.open_game(record.setup)).ending == "played"


@pytest.mark.parametrize("level", ["easy", "strong", "random"])
def test_bots_do_not_sit_out_the_clock_once_the_skills_are_used_up(level):
    async def play():
        runtime = local_runtime()
        room, _ = await started(runtime, "kemono", 3, watching=True, level=level, skills=[])
        await runtime.clock.advance(4 * 3)  # Ready, two periods and the vote, at 3 seconds each.
        return await room.record(1)

    record = run_async(play())
    assert "timeout" not in [step.action for step in record.entries if isinstance(step, Step)]


def test_a_timer_runs_out_on_time_and_goes_on_in_a_room_that_is_loaded_again():
    async def play():
        runtime = local_runtime()
        room, host = await started(runtime, "kemono", 2)
        await runtime.clock.advance(21)
        room.close()
        later = local_runtime(runtime.store)
        loaded = await RoomRegistry(later).find(room.code)
        left = snapshot(loaded.state, host).clock.left
        await later.clock.advance(left + 0.1)
        return left, [
            e.at for e in later.store.logs[room.code] if isinstance(e, Step) and e.actor == CLOCK
        ]

    left, time_outs = run_async(play())
    assert 9 <= left <= 11.01
    assert time_outs == [pytest.approx(30, abs=0.01)]


def test_rooms_and_games_import_no_web_framework_database_or_process_pool():
    unwanted = "fastapi starlette uvicorn prometheus_client orjson sqlite3 pebble multiprocessing"
    code = f"""
import sys, kemonoke.rooms.registry, kemonoke.rooms.snapshot_diff, kemonoke.rooms.frames
import kemonoke.workshop.repository, tests.support.runtime
print(sorted(set({unwanted.split()}) & set(sys.modules)))
"""
    root = Path(__file__).parents[2]
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "[]"
    )


def test_bots_take_different_names_of_the_cast_and_one_that_is_asked_answers_at_once():
    async def ask():
        runtime = local_runtime()
        room, host = await started(runtime, "kemono", 6, level="easy", skills=[])
        await room.commit(partial(act, by=host, action="ready"))
        await runtime.clock.advance(200)
        await room.commit(partial(say, by=host, statement="why 4"))
        await runtime.clock.advance(2.51)
        return room.state.match

    match = run_async(ask())
    names = {member.name for member in match.lineup[1:]}
    assert len(names) == 6
    assert names < set(catalog.definition("kemono").bots.names)
    question, answer = match.said[-2:]
    assert (question.statement, answer.seat, answer.statement.split()[0]) == ("why 4", 4, "because")
