"""A real Dask scheduler and two workers, each a process of its own, on loopback."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
from distributed import Client

from kemonoke import KemonokeError
from kemonoke.lab import Lab, cluster
from tests.support.commands import output

ON_LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")


@contextmanager
def dask(role, *arguments, **variables):
    command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *ON_LOOPBACK, *arguments]
    env = os.environ | variables
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def machines(tmp_path):
    file = str(tmp_path / "scheduler.json")
    flags = ("--scheduler-file", file, "--no-nanny", "--nthreads", "2")
    flags += ("--local-directory", str(tmp_path))
    with ExitStack() as stack:
        scheduler = stack.enter_context(dask("scheduler", "--port", "0", "--scheduler-file", file))
        workers = [stack.enter_context(dask("worker", *flags, PYTHONHASHSEED=n)) for n in "12"]
        with Client(scheduler_file=file, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers, flags=flags)


def test_a_seed_gives_the_same_report_here_on_a_cluster_and_when_a_worker_dies(machines):
    arguments = ("balance", "kemono", "--players", 3, "--games", 3, "--json")
    here = Lab(jobs=1).kemono(players=3, games=3).to_json()
    assert json.loads(output(*arguments, "--scheduler", machines.address)) == json.loads(here)

    def kill_a_worker(stage, done, total):
        if done >= total / 4:
            machines.workers[0].kill()

    lab = Lab(searches=2, scheduler=machines.address, progress=kill_a_worker)
    question = {"field": ["king-rush", "giants", "foxfire"], "games": 30, "turn_limit": 8}
    assert lab.tsumi(**question) == Lab(searches=2, jobs=1).tsumi(**question)
    assert [worker.poll() is None for worker in machines.workers] == [False, True]


def test_a_run_whose_scheduler_dies_says_so_and_can_be_finished_here(machines, tmp_path):
    def kill_the_scheduler(stage, done, total):
        if done:
            machines.scheduler.kill()

    here = Lab(bot="random", jobs=1, checkpoint=tmp_path / "lab.db")
    there = replace(here, jobs=None, scheduler=machines.address, progress=kill_the_scheduler)
    question = {"field": ["king-rush", "giants"], "games": 600, "turn_limit": 2}
    with pytest.raises(KemonokeError, match="the cluster was lost"):
        there.tsumi(**question)
    assert here.tsumi(**question) == replace(here, checkpoint=None).tsumi(**question)


def test_a_worker_without_kemonoke_is_found_before_any_game(machines, tmp_path):
    (tmp_path / "kemonoke.py").write_text("raise ImportError('not installed')")
    with (
        dask("worker", *machines.flags, PYTHONPATH=str(tmp_path)),
        Client(machines.address, set_as_default=False) as client,
    ):
        client.wait_for_workers(3, timeout=120)
        with pytest.raises(KemonokeError, match=r"not installed.*the same kemonoke"):
            Lab(scheduler=machines.address).tsumi()


def test_an_address_where_nothing_answers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"pigeon://127.0.0.1:{port}", ""):
            with pytest.raises(KemonokeError, match="no Dask scheduler answers"):
                Lab(scheduler=address).tsumi()


def test_tls_without_certificates_is_refused():
    with pytest.raises(KemonokeError, match="needs certificates"):
        Lab(scheduler="tls://127.0.0.1:1").tsumi()
