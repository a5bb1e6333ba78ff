"""The command line of a benchmark whose parts can be run alone, and on fewer games."""

import argparse
from collections.abc import Callable, Iterator, Mapping


def run_parts(
    description: str | None, parts: Mapping[str, Callable[[float], Iterator[str]]]
) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", action="append", choices=list(parts))
    parser.add_argument("--scale", type=float, default=1, help="a share of the games")
    given = parser.parse_args()
    for part in given.only or parts:
        for line in parts[part](given.scale):
            print(line, flush=True)
