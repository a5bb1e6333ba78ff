"""Where and how a question is played has no bearing on its answer."""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from kemonoke import KemonokeError
from kemonoke.games.tsumi.lab.field_games import FieldGames
from kemonoke.lab import Lab
from kemonoke.lab.batch import Batch, fingerprint
from kemonoke.lab.checkpoint import checkpoint_at
from kemonoke.lab.output.progress import lines
from kemonoke.lab.pool import Pool, ThisProcess
from kemonoke.lab.race import race
from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Tally

LAB = Lab(bot="easy", jobs=1)


@dataclass(frozen=True)
class Counting:
    """Game 25 kills its process, so many times."""

    marks: Path | None = None
    deaths: int = 0

    def play(self, number):
        if number == 25 and self.deaths and len(died := list(self.marks.iterdir())) < self.deaths:
            (self.marks / str(len(died))).touch()
            os._exit(1)
        return Tally({("game", number): 1})


def played(workers, trial, games):
    with checkpoint_at(None) as checkpoint, closing(workers):
        return Runner(workers, checkpoint, None).play("", [trial], games)[0]


def search(lab):
    return lab.best_deck(field=["giants"], budget=40, games=12)


@pytest.fixture
def seeds(monkeypatch):
    """The seed and number of every game that `FieldGames` plays."""
    noted, play = [], FieldGames.play
    monkeypatch.setattr(FieldGames, "play", lambda g, n: noted.append((g.seed, n)) or play(g, n))
    return noted


def test_the_seed_decides_a_report_and_the_number_of_processes_does_not():
    assert search(LAB) == search(replace(LAB, jobs=3))
    assert search(LAB).winner != search(replace(LAB, seed=1)).winner


def test_a_winner_is_measured_on_seeds_that_the_search_never_used(seeds):
    search(LAB)
    assert len(set(seeds[-12:]) - set(seeds[:-12])) == 12


def test_a_search_that_is_cut_short_goes_on_without_playing_a_game_again(tmp_path, seeds):
    def interrupt(stage, done, _):
        if stage.startswith("Generation 7") and done:
            raise KeyboardInterrupt

    expected, whole = search(LAB), list(seeds)
    seeds.clear()
    lab = replace(LAB, checkpoint=tmp_path / "lab.db")
    with pytest.raises(KeyboardInterrupt):
        search(replace(lab, progress=interrupt))
    assert 0 < len(seeds) < len(whole)
    before = list(seeds)
    assert search(replace(lab, seed=1)) == search(replace(LAB, seed=1))
    seeds[:] = before
    assert search(lab) == expected
    assert seeds == whole
    with closing(sqlite3.connect(lab.checkpoint)) as database:
        assert database.execute("SELECT count(*) FROM batches").fetchone() == (0,)


def test_a_process_that_dies_loses_no_game_and_counts_none_twice(tmp_path):
    assert played(Pool(2), Counting(tmp_path, 1), 95) == played(ThisProcess(), Counting(), 95)
    assert len(list(tmp_path.iterdir())) == 1


def test_a_game_that_always_kills_its_process_ends_the_run(tmp_path):
    with pytest.raises(KemonokeError, match="keep dying"):
        played(Pool(2), Counting(tmp_path, 1000), 40)


def test_a_run_of_any_length_takes_only_a_few_batches_ahead():
    starts = iter(range(10**12))
    batches = (Batch(Counting(), range(start, start + 1), fingerprint()) for start in starts)
    with closing(Pool(2)) as pool:
        for _ in zip(range(50), pool.play(batches), strict=False):
            pass
    assert next(starts) <= 50 + 4


def test_a_log_gets_a_line_of_progress_every_half_minute(capsys):
    show = lines(iter([0, 1, 29, 31, 60, 62]).__next__)
    for done in range(0, 5000, 1000):
        show("Matchups", done, 4000)
    assert capsys.readouterr() == (
        "",
        "Matchups: 2,000 of 4,000 games\nMatchups: 4,000 of 4,000 games\n",
    )


def test_a_worker_with_other_code_refuses_to_play():
    with pytest.raises(KemonokeError, match="the same kemonoke"):
        Batch(Counting(), range(1), "another version").play()


def test_a_race_spends_its_budget_on_the_best():
    @dataclass(frozen=True)
    class Worth:
        points: int
        heat: str

        def play(self, number):
            return Tally(games=1, points=self.points)

    with checkpoint_at(None) as checkpoint:
        runner = Runner(ThisProcess(), checkpoint, None)
        raced = race(runner, [3, 1, 4, 2], Worth, lambda t: t["points"] / t["games"], 80)
    assert [(deck, t["games"]) for deck, t in raced.items()] == [(4, 30), (3, 30), (2, 10), (1, 10)]


def test_a_file_that_is_no_checkpoint_is_refused_and_left_as_it_was(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my deck " * 100)
    with closing(sqlite3.connect(rooms := tmp_path / "rooms.db")) as database:
        database.execute("CREATE TABLE rooms (id)")
    for path, cause in ((notes, "not a database"), (rooms, "another database")):
        before = path.read_bytes()
        with pytest.raises(KemonokeError, match=cause):
            search(replace(LAB, checkpoint=path))
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"jobs": 0}, "jobs: 0 is not"),
        ({"searches": -1}, "searches: -1 is not"),
        ({"seed": "x"}, 'seed: "x" is not'),
        ({"bot": "honest"}, '"honest" is no bot of this game'),
        ({"bot": "easy", "searches": 9}, "only strong searches"),
        ({"jobs": 2, "scheduler": "tcp://127.0.0.1:1"}, "not both"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(settings, cause):
    with pytest.raises(KemonokeError, match=cause):
        Lab(**settings).tsumi()
