"""Real games over WebSockets on loopback, beside a boardgame.io server: `make bench-load`."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from tests.support.postgres import running_postgres

HERE = Path(__file__).parent
OURS = "kemonoke"


@contextmanager
def running(server: str, *flags: str, python: str = sys.executable) -> Iterator[tuple[str, int]]:
    """A fresh server's address and process. Ours has its default limits, and its data on disk."""
    # Not in the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(dir=HERE, prefix=".data-") as data:
        ours = [python, "-m", "kemonoke", "serve", "--port", "0", *(flags or ("--data", data))]
        command = ["node", str(HERE / "peer.js")] if server == "peer" else ours
        settings = os.environ | {"NODE_ENV": "production"}
        if python != sys.executable:
            settings.pop("PYTHONPATH", None)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as process:
            assert process.stdout is not None
            try:
                found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in process.stdout)
                yield next(filter(None, found))[0], process.pid
            finally:
                process.kill()


def drive(name: str, server: str, *arguments: object, seconds: int) -> dict[str, float]:
    command = ["node", str(HERE / "drive.js"), name, server, str(seconds), *map(str, arguments)]
    return json.loads(subprocess.check_output(command, timeout=seconds + 180))


def trial(
    name: str, server: str, seconds: int, rooms: int, python: str = sys.executable
) -> dict[str, float]:
    with running(server, python=python) as (url, process):
        found = drive(name, server, rooms, url, "by-room", process, seconds=seconds)
        return found | {"megabytes": _megabytes(process)}


def _megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


def flat_out(given: argparse.Namespace) -> None:
    matches = _scaled(200, given)
    servers = _ours(given) | {"peer": sys.executable}
    speeds: dict[str, list[float]] = {server: [] for server in servers}
    for _ in range(given.rounds):
        for server, measured in speeds.items():
            found = trial("flatOut", server, given.seconds, matches, servers[server])
            measured.append(found["moves_a_second"])
    print(f"{matches} matches flat out, moves a second:")
    for server, measured in speeds.items():
        ratio = statistics.median(measured) / statistics.median(speeds["peer"])
        print(f"  {server}: {ratio:.2f} x ({', '.join(f'{speed:,.0f}' for speed in measured)})")


def paced(given: argparse.Namespace, name: str = "paced", rooms: int = 1000) -> None:
    rooms = _scaled(rooms, given)
    print(f"{rooms} rooms, an action every 2 s in each:")
    for server, python in _ours(given).items():
        found = trial(name, server, 6 * given.seconds, rooms, python)
        bots = f", {found['bot_matches']} bot games begun" if "bot_matches" in found else ""
        print(
            f"  {server}: p50 {found['p50_ms']:.1f} ms, p99 {found['p99_ms']:.1f} ms, longest "
            f"silence {found['longest_silence_ms']:.0f} ms, CPU a move {found['servers_ms']:.2f} "
            f"ms, {found['megabytes']:.0f} MB; {found['actions']} actions, {found['missed']} beats "
            f"missed{bots}",
            flush=True,
        )


def long_games(given: argparse.Namespace) -> None:
    found = trial("longGames", OURS, 0, _scaled(20, given))
    late, early = found["step_1000_ms"], found["step_10_ms"]
    print(f"A move at step 1,000 takes {late / early:.2f} x one at step 10 ({late:.2f} ms)")


def on_postgres(given: argparse.Namespace) -> None:
    """The database has its default settings, so every commit waits for the disk."""
    layouts = {
        "one server on SQLite": (1, "by-room"),
        "one server": (1, "by-room"),
        "two servers, a room at one": (2, "by-room"),
        "two servers, every room at both": (2, "by-player"),
    }
    with running_postgres(parent="/var/tmp") as postgres:

        def measured(layout: str, name: str, seconds: int, rooms: int) -> dict[str, float]:
            count, spread = layouts[layout]
            flags = () if "SQLite" in layout else ("--database", postgres.new_database())
            with ExitStack() as stack:
                servers = dict(stack.enter_context(running("ours", *flags)) for _ in range(count))
                urls, pids = ",".join(servers), ",".join(map(str, servers.values()))
                watched = (pids, postgres.process.pid)
                found = drive(name, OURS, rooms, urls, spread, *watched, seconds=seconds)
                return found | {"megabytes": max(map(_megabytes, servers.values()))}

        speeds: dict[str, list[float]] = {layout: [] for layout in layouts}
        for _ in range(given.rounds):
            for layout, found in speeds.items():
                flat = measured(layout, "flatOut", given.seconds, _scaled(200, given))
                found.append(flat["moves_a_second"])
        for layout, found in speeds.items():
            speed = statistics.median(found)
            ratio = speed / statistics.median(speeds["one server on SQLite"])
            beat = measured(layout, "paced", 6 * given.seconds, _scaled(1000, given))
            print(
                f"{layout}: flat out {speed:,.0f} moves a second ({ratio:.2f} x); paced p50 "
                f"{beat['p50_ms']:.1f} ms, p99 {beat['p99_ms']:.1f} ms, {beat['missed']} missed, "
                f"{beat['megabytes']:.0f} MB; CPU a paced move {beat['servers_ms']:.2f} ms in "
                f"servers and {beat['database_ms']:.2f} ms in the database",
                flush=True,
            )


def failover(given: argparse.Namespace, rooms: int) -> None:
    """Every room is at the server that dies, and the other has yet to read any of them."""
    with running_postgres(parent="/var/tmp") as postgres:
        # All these players come back at once from one address, as real ones would not.
        flags = ("--database", postgres.new_database(), "--limit", "requests_a_second=2000")
        with running("ours", *flags) as (doomed, pid), running("ours", *flags) as (survivor, _):
            urls, rooms = f"{doomed},{survivor}", _scaled(rooms, given)
            found = drive("failover", OURS, rooms, urls, "at-first", pid, seconds=3 * given.seconds)
    print(
        f"{rooms} rooms of a killed server have each made a move at another after "
        f"{found['median_s']:.1f} s (median), {found['slowest_s']:.1f} s (slowest)"
    )


def _ours(given: argparse.Namespace) -> dict[str, str]:
    """The Python of each kemonoke to measure. The driver tells by the name how to send moves."""
    others = ("the other", "the other, over HTTP") if given.against else ()
    return {OURS: sys.executable} | dict.fromkeys(others, given.against)


def _scaled(count: int, given: argparse.Namespace) -> int:
    return max(2, round(count * float(given.scale)))


PARTS: dict[str, Callable[[argparse.Namespace], object]] = {
    "flat-out": flat_out,
    "paced": paced,
    "beside-bots": partial(paced, name="pacedBesideBots", rooms=200),
    "long-games": long_games,
    "postgres": on_postgres,
    "failover": lambda given: (failover(given, 200), failover(given, 1000)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=list(PARTS))
    parser.add_argument("--seconds", type=int, default=10, help="of each flat-out trial")
    parser.add_argument("--rounds", type=int, default=3, help="flat-out trials of each server")
    parser.add_argument("--scale", type=float, default=1, help="a share of the rooms")
    parser.add_argument(
        "--against", metavar="PYTHON", help="one with another kemonoke installed, to measure too"
    )
    given = parser.parse_args()
    subprocess.run([sys.executable, "-m", "kemonoke", "--version"], check=True)
    print(f"Python {sys.version}")
    for part in given.only or PARTS:
        PARTS[part](given)


if __name__ == "__main__":
    main()
