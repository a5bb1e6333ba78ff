"""The lab's speed on two cores against one, and its memory in a long run: `make bench-lab`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROUNDS = 2
TIMED = ("tsumi", "--games", "10")
# Games of one turn, so that a run can be long in games and short in seconds.
BRIEF = ("tsumi", "--bot", "random", "--option", "turn_limit=1", "--jobs", "2")
PAIRS = 15


class Run(NamedTuple):
    report: bytes
    seconds: float
    megabytes: float
    """Of the largest process."""


def balance(*arguments: str) -> Run:
    """The whole command, from its start to its report."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "kemonoke", "balance", *arguments, "--json"]
        command += ["--checkpoint", str(Path(folder) / "lab.db")]
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            report = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return Run(report, time.perf_counter() - began, usage.ru_maxrss / 1024)


def main() -> None:
    ratios = []
    for _ in range(ROUNDS):
        one, two = (balance(*TIMED, "--jobs", jobs) for jobs in "12")
        assert one.report == two.report
        ratios.append(one.seconds / two.seconds)
        print(f"one process {one.seconds:.1f} s, two {two.seconds:.1f} s", flush=True)
    print(f"speed-up: {statistics.fmean(ratios):.2f}×, with the same report")
    for games in (40, 800):
        run = balance(*BRIEF, "--games", str(games))
        print(f"{PAIRS * games:,} games: {run.megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
