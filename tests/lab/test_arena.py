import kemonoke
from kemonoke import CLOCK
from kemonoke.bots.bot import RandomBot
from kemonoke.bots.driver import Driver
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.lab.arena import Arena
from tests.support.bots import QUICK, Waits, driven


def test_seats_and_decks_are_rotated():
    met = set()

    class Noting(RandomBot):
        def act(self, view, legal, talk, rng):
            met.add((view.seat, "tsujikaze" in view.sides[view.seat].kings))
            return super().act(view, legal, talk, rng)

    Arena(TSUMI, TSUMI.setup({"turn_limit": 2}), (Noting, RandomBot), QUICK, 0).play(range(4))
    assert met == {(0, True), (0, False), (1, True), (1, False)}


def test_wins_go_to_entrants_and_do_not_depend_on_the_number_of_processes():
    arena = Arena(TSUMI, TSUMI.setup({}), (RandomBot, TSUMI.bots.factories["easy"]), QUICK, 0)
    results = arena.play(range(12))
    assert list(arena.run(12, jobs=1)) == list(arena.run(12, jobs=3)) == results
    assert results.count((1,)) >= 10


def test_a_seed_gives_the_same_deal_whoever_plays():
    game = kemonoke.load("kemono", players=3)
    one, other = driven(game, ["random"] * 3, 7), driven(game, ["honest"] * 3, 7)
    for driver in (one, other):
        driver.play()
    assert one.steps[:9] == other.steps[:9]
    assert one.steps != other.steps


def test_when_everyone_waits_the_clock_runs_out_or_a_step_is_made_for_them():
    for timed in (True, False):
        game = kemonoke.load("kemono", players=3, timed=timed)
        driver = Driver(game, [Waits(game, QUICK)] * 3, 0)
        driver.play()
        assert [actor for actor, _ in driver.steps].count(CLOCK) == (4 if timed else 0)
