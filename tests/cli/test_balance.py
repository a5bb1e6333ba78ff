import csv
import json
import os
import signal
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from kemonoke.lab import Lab
from tests.support.commands import mistakes, output
from tests.support.servers import KEMONOKE, wait_for
from tests.support.tsumi import LIGHT_DECK

PAIR = ("--field", "king-rush", "--field", "giants")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def batches_in(path):
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM batches").fetchone()[0]
    return 0


def test_one_run_gives_tables_a_spreadsheet_and_a_page(tmp_path):
    (tmp_path / "軽い.txt").write_text("\n".join(LIGHT_DECK), "utf-8")
    flags = ("--games", 4, "--bot", "easy", "--option", "late_deploy=true")
    printed = output(
        "balance",
        "tsumi",
        "--deck",
        "軽い.txt",
        *PAIR,
        *flags,
        "--csv",
        "a.csv",
        "--html",
        "a.html",
    )
    assert "Bot play: easy in every seat" in printed
    assert '"late_deploy": true' in " ".join(printed.split())
    first, *_ = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert (first["table"], first["subject"], first["games"]) == ("field", "軽い", "8")
    assert "鎌鼬 Kamaitachi</text>" in (tmp_path / "a.html").read_text("utf-8")


def test_the_searches_print_decks_that_check_accepts(tmp_path):
    quick = ("--bot", "random", "--budget", 20, "--games", 2)
    printed = output("balance", "tsumi", "--owned", "all", "--option", "turn_limit=4", *quick)
    (tmp_path / "best.txt").write_text(printed.partition("as a deck list")[2], "utf-8")
    assert "a legal Tsumi deck" in output("check", "best.txt")
    wish = ("--players", 7, "--want", "village=50%,cow=30", "--skills", "")
    found = json.loads(output("balance", "kemono", *wish, *quick, "--json"))
    assert (len(found["winner"]), found["title"][-20:]) == (17, "village 50%, cow 30%")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=lambda each: each.name)
def test_a_run_that_is_stopped_leaves_no_process_and_goes_on_to_the_same_report(tmp_path, stop):
    arguments = ["balance", "tsumi", *PAIR, "--bot", "easy", "--option", "turn_limit=6", "--json"]
    arguments += ["--jobs", "2", "--checkpoint", "lab.db", "--games"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*KEMONOKE, *arguments, "9000"], process_group=0, **pipes) as process:
        wait_for(lambda: batches_in("lab.db") >= 3 or process.poll(), seconds=60)
        # A terminal sends Ctrl-C to the workers too; a kill reaches the command alone.
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        # The pipes close only when the last worker has gone.
        said = process.communicate(timeout=60)
    if stop == signal.SIGINT:
        assert (process.returncode, *said) == (
            130,
            "",
            "Stopped. The same command goes on from here.\n",
        )
    kept = batches_in("lab.db")
    unbroken = Lab(bot="easy", jobs=1).tsumi(field=PAIR[1::2], games=80, turn_limit=6)
    assert output(*arguments, 80) == unbroken.to_json() + "\n"
    assert batches_in("lab.db") <= kept - 2  # It used what was kept, and so cleared it.


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess",), "No such command"),
        (("kemono", "--players", "3,x"), 'players: "x" is not a whole number'),
        (("kemono", "--want", "village"), "not of the form NAME=VALUE"),
        (("kemono", "--want", "village=half"), '"half" is not a percentage'),
        (("kemono", "--want", "cow=50,cow=20"), '"cow" is given twice'),
        (("tsumi", "--scheduler", "127.0.0.1"), "no Dask scheduler answers"),
        (("kemono", "--budget", 5), "--budget is for a search"),
        (("kemono", "--option", "games=5"), "games is no house rule"),
        (("tsumi", "--deck", "giants", "--owned", "all"), "not both"),
        (("tsumi", "--owned", "none.txt"), "none.txt: cannot read it"),
        (("tsumi", "--html", "nowhere/a.html"), "there is no folder nowhere"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(arguments, cause):
    [line] = mistakes("balance", *arguments)
    assert cause in line


def test_every_bad_deck_is_reported_at_once(tmp_path):
    (tmp_path / "a.txt").write_text("3 kapa\n")
    (tmp_path / "b.txt").write_text("\n".join(LIGHT_DECK[1:]))
    assert mistakes("balance", "tsumi", "--deck", "a.txt", "--deck", "b.txt") == [
        'a.txt, line 1: "kapa" is no card of the set; did you mean "kappa"?',
        "b.txt: 11 yokai tiles; a deck holds exactly 12",
    ]
