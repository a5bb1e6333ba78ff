"""A few games of one trial: what a worker is handed, and what a checkpoint keeps."""

import sys
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Final

import kemonoke
from kemonoke.core.errors import KemonokeError
from kemonoke.lab.trial import Tally, Trial

OTHER_CODE: Final = "install the same kemonoke and the same Python on every machine of the cluster"

# Bots share caches and the net's scratch space, and a Dask worker may have several threads.
_PLAYING: Final = Lock()


@dataclass(frozen=True, slots=True)
class Batch:
    trial: Trial
    numbers: range
    code: str
    """The fingerprint of the code that is to play it."""

    def play(self) -> Tally:
        if self.code != fingerprint():
            raise KemonokeError(f"a worker would play differently; {OTHER_CODE}")
        tally = Tally()
        with _PLAYING:
            for number in self.numbers:
                tally.update(self.trial.play(number))
        return tally

    def key(self) -> str:
        return sha256(repr(self).encode()).hexdigest()


@cache
def fingerprint() -> str:
    """A hash of all that decides a game, Python's version included: 3.12 changed float sums."""
    root, digest = Path(kemonoke.__file__).parent, sha256(repr(sys.version_info[:2]).encode())
    for folder in ("core", "games", "bots", "lab"):
        sources = [*(root / folder).rglob("*.py"), *(root / folder).rglob("weights.txt")]
        for source in sorted(sources, key=Path.as_posix):
            digest.update(source.read_text("utf-8").encode())
    return digest.hexdigest()
