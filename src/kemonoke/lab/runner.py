"""Runs trials: it takes what it can from the checkpoint, and has workers play the rest."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from kemonoke.lab.batch import Batch, fingerprint
from kemonoke.lab.checkpoint import Checkpoint
from kemonoke.lab.pool import Workers
from kemonoke.lab.trial import Tally, Trial

# Few enough that a kill loses little and the cores finish together.
BATCH_GAMES: Final = 10

Progress = Callable[[str, int, int], None]
"""Called with the stage's name, its games done, and its games in all."""


class Runner:
    def __init__(self, workers: Workers, checkpoint: Checkpoint, progress: Progress | None) -> None:
        self._workers = workers
        self._checkpoint = checkpoint
        self._progress = progress or (lambda stage, done, total: None)

    def play(self, stage: str, trials: Sequence[Trial], games: int) -> list[Tally]:
        """The first so many games of each trial."""
        tallies = {id(trial): Tally() for trial in trials}
        done, total = 0, games * len(trials)

        def count(batch: Batch, tally: Tally) -> None:
            nonlocal done
            tallies[id(batch.trial)].update(tally)
            done += len(batch.numbers)
            self._progress(stage, done, total)

        def unplayed() -> Iterator[Batch]:
            for start in range(0, games, BATCH_GAMES):
                for trial in trials:
                    batch = Batch(trial, range(games)[start : start + BATCH_GAMES], fingerprint())
                    if (kept := self._checkpoint.find(batch)) is None:
                        yield batch
                    else:
                        count(batch, kept)

        self._progress(stage, done, total)
        for batch, tally in self._workers.play(unplayed()):
            self._checkpoint.keep(batch, tally)
            count(batch, tally)
        return list(tallies.values())
