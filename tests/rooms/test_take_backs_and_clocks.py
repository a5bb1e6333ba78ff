from kemonoke import catalog
from kemonoke.core.record import Record
from kemonoke.rooms.requests import lobby, play
from tests.support.local_room import LocalRoom
from tests.support.tsumi import LIGHT_DECK


def begun(**options):
    local = LocalRoom("tsumi", guests=1, decks=[LIGHT_DECK] * 2, **options)
    local.by(0, lobby.start, 0)
    return local


def make(local, member, verb):
    step = next(step for step in local.sees(member).legal if step.startswith(verb))
    local.play(member, step)
    return step


def test_steps_are_taken_back_once_each_until_something_hidden_is_shown():
    local = begun()
    start = local.sees()
    deployment = make(local, 0, "deploy")
    deployed = local.sees()
    move = make(local, 0, "move")
    assert (local.sees().undoable, local.sees(1).undoable) == ([deployment, move], [])
    assert local.refusal(1, play.take_back, 1, "a") == "no-take-back"
    for steps in (0, -1, 3):
        assert local.refusal(0, play.take_back, steps, "a") == "no-take-back"
    for _ in range(2):
        local.by(0, play.take_back, 1, "a")
    assert local.sees() == deployed
    local.by(0, play.take_back, 1, "b")
    assert local.sees() == start

    local.play(0, deployment, "end")
    assert local.refusal(0, play.take_back, 1, "c") == "no-take-back"


def test_a_match_with_take_backs_survives_a_restart_and_replays():
    local = begun()
    for name in "ab":
        make(local, 0, "deploy")
        make(local, 0, "move")
        local.by(0, play.take_back, 2, name)
    make(local, 0, "deploy")
    before, local.state = local.sees(), local.fresh_state("tsumi")
    for entry in local.log:
        local.state.apply(entry)
    assert local.sees() == before

    local.by(1, play.resign)
    record = Record.from_json(local.record().to_json())
    match = record.replay(catalog.open_game(record.setup))
    assert match.state.view(0) == before.view
    assert len(match.entries) == len(record.entries) - 6


def test_nothing_is_taken_back_in_kemono():
    local = LocalRoom("kemono", guests=2)
    local.by(0, lobby.start, None)
    for member in range(3):
        local.play(member, "ready")
    local.play(0, "use night-eyes", "touch left")
    assert local.refusal(0, play.take_back, 1, "a") == "no-take-back"


def test_each_clock_runs_on_its_players_steps_stops_in_a_pause_and_loses_the_match():
    local = begun(clock_seconds=60)
    local.wait(20)
    local.play(0, "end")
    local.wait(5)
    clock = local.sees().clock
    assert (clock.key, clock.left, clock.seats) == ("seat 1", 55, [40, 60])
    local.play(1, "end")
    local.by(0, play.pause)
    local.wait(500)
    local.by(0, play.resume)
    local.wait(39)
    assert local.sees().result is None
    local.wait(1)
    assert (local.sees().ending, local.sees().result.winners) == ("timed-out", (1,))
    record = local.record()
    assert record.replay(catalog.open_game(record.setup)).ending == "timed-out"


def test_added_time_goes_to_both_players():
    local = begun(clock_seconds=60)
    local.by(0, play.add_time, 30)
    assert local.sees().clock.seats == [90, 90]


def test_a_handicap_follows_its_player_whoever_goes_first():
    for first in (0, 1):
        local = LocalRoom("tsumi", guests=1, handicaps=[2, 0])
        local.by(0, lobby.start, first)
        room = local.sees(0)
        assert room.view.sides[room.seat].kings_left == 1
        assert room.view.sides[1 - room.seat].kings_left == 3
