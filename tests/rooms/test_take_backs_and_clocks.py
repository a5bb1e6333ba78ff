from kemonoke import catalog
from kemonoke.core.record import Record
from kemonoke.rooms.requests import lobby, play
from tests.support.tables import Evening
from tests.support.tsumi import LIGHT_DECK


def begun(**options):
    evening = Evening("tsumi", guests=1, decks=[LIGHT_DECK] * 2, **options)
    evening.by(0, lobby.start, 0)
    return evening


def make(evening, member, verb):
    step = next(step for step in evening.sees(member).legal if step.startswith(verb))
    evening.play(member, step)
    return step


def test_steps_are_taken_back_once_each_until_something_hidden_is_shown():
    evening = begun()
    start = evening.sees()
    deployment = make(evening, 0, "deploy")
    deployed = evening.sees()
    move = make(evening, 0, "move")
    assert (evening.sees().undoable, evening.sees(1).undoable) == ([deployment, move], [])
    assert evening.refusal(1, play.take_back, 1, "a") == "no-take-back"
    for steps in (0, -1, 3):
        assert evening.refusal(0, play.take_back, steps, "a") == "no-take-back"
    for _ in range(2):
        evening.by(0, play.take_back, 1, "a")
    assert evening.sees() == deployed
    evening.by(0, play.take_back, 1, "b")
    assert evening.sees() == start

    evening.play(0, deployment, "end")
    assert evening.refusal(0, play.take_back, 1, "c") == "no-take-back"


def test_a_match_with_take_backs_survives_a_restart_and_replays():
    evening = begun()
    for name in "ab":
        make(evening, 0, "deploy")
        make(evening, 0, "move")
        evening.by(0, play.take_back, 2, name)
    make(evening, 0, "deploy")
    before, evening.state = evening.sees(), evening.fresh_state("tsumi")
    for entry in evening.log:
        evening.state.apply(entry)
    assert evening.sees() == before

    evening.by(1, play.resign)
    record = Record.from_json(evening.record().to_json())
    match = record.replay(catalog.open_game(record.setup))
    assert match.state.view(0) == before.view
    assert len(match.entries) == len(record.entries) - 6


def test_nothing_is_taken_back_in_kemono():
    evening = Evening("kemono", guests=2)
    evening.by(0, lobby.start, None)
    for member in range(3):
        evening.play(member, "ready")
    evening.play(0, "use night-eyes", "touch left")
    assert evening.refusal(0, play.take_back, 1, "a") == "no-take-back"


def test_each_clock_runs_on_its_players_steps_stops_in_a_pause_and_loses_the_match():
    evening = begun(clock_seconds=60)
    evening.wait(20)
    evening.play(0, "end")
    evening.wait(5)
    clock = evening.sees().clock
    assert (clock.key, clock.left, clock.seats) == ("seat 1", 55, [40, 60])
    evening.play(1, "end")
    evening.by(0, play.pause)
    evening.wait(500)
    evening.by(0, play.resume)
    evening.wait(39)
    assert evening.sees().result is None
    evening.wait(1)
    assert (evening.sees().ending, evening.sees().result.winners) == ("timed-out", (1,))
    record = evening.record()
    assert record.replay(catalog.open_game(record.setup)).ending == "timed-out"


def test_added_time_goes_to_both_players():
    evening = begun(clock_seconds=60)
    evening.by(0, play.add_time, 30)
    assert evening.sees().clock.seats == [90, 90]


def test_a_handicap_follows_its_player_whoever_goes_first():
    for first in (0, 1):
        evening = Evening("tsumi", guests=1, handicaps=[2, 0])
        evening.by(0, lobby.start, first)
        room = evening.sees(0)
        assert room.view.sides[room.seat].kings_left == 1
        assert room.view.sides[1 - room.seat].kings_left == 3
