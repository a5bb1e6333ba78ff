"""The net's weights as text: a line for each row that has any. `tools/fit_net.py` writes it."""

from functools import cache
from importlib.resources import files

from kemonoke.games.tsumi.bots.search.features import FEATURE_COUNT
from kemonoke.games.tsumi.bots.search.net import NEURONS, Net

Rows = list[list[int]]


def as_text(rows: Rows) -> str:
    return "".join(f"{n}: {' '.join(map(str, row))}\n" for n, row in enumerate(rows) if any(row))


def rows_in(text: str) -> Rows:
    rows = [[0] * NEURONS] * (FEATURE_COUNT + 1)
    for line in text.splitlines():
        number, _, row = line.partition(":")
        rows[int(number)] = list(map(int, row.split()))
    return rows


@cache
def fitted_rows() -> Rows:
    return rows_in((files("kemonoke.games.tsumi.bots.search") / "weights.txt").read_text("utf-8"))


@cache
def fitted_net() -> Net:
    return Net(fitted_rows())
