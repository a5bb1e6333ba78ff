"""An observation is one flat array, made of named parts whose axes have labels."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import count, product
from math import prod
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from kemonoke.core.errors import KemonokeError

Axes = tuple[Sequence[Hashable], ...]
Observation = NDArray[np.float32]
Cells: TypeAlias = "memoryview[float]"


class Layout:
    """
    >>> layout = Layout(turn=(), hand=(range(2), ["kappa", "nue"]))
    >>> observation, cells = layout.blank()
    >>> cells[layout.at["hand"][1]["kappa"]] += 2
    >>> layout.split(observation)["hand"].tolist()
    [[0.0, 0.0], [2.0, 0.0]]
    """

    def __init__(self, **parts: Axes) -> None:
        self.axes = {name: tuple(map(tuple, axes)) for name, axes in parts.items()}
        places = count()
        self.at = {name: _numbered(axes, places) for name, axes in self.axes.items()}
        """Each cell's place in the array, by its part and then by each of its labels."""
        self.size = next(places)

    def blank(self) -> tuple[Observation, Cells]:
        """An array of zeros, and a memoryview of it, which is faster for writing single cells."""
        observation = np.zeros(self.size, np.float32)
        return observation, cast(Cells, observation.data)

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Each part in its own shape, sharing the memory. Leading axes, as of a batch, are kept."""
        if (shape := np.shape(observation))[-1:] != (self.size,):
            raise KemonokeError(f"an observation is an array of {self.size} numbers, not {shape}")
        parts, start = {}, 0
        for name, axes in self.axes.items():
            lengths = [len(axis) for axis in axes]
            stop = start + prod(lengths)
            parts[name] = np.asarray(observation)[..., start:stop].reshape((*shape[:-1], *lengths))
            start = stop
        return parts

    def names(self) -> list[str]:
        """One for each cell, such as "hand 1 kappa"."""
        return [
            " ".join([name, *map(str, labels)])
            for name, axes in self.axes.items()
            for labels in product(*axes)
        ]


def _numbered(axes: Axes, places: Iterator[int]) -> Any:
    return {label: _numbered(axes[1:], places) for label in axes[0]} if axes else next(places)
