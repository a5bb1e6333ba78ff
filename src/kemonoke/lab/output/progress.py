"""How far a run has got, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from rich.console import Console
from rich.progress import MofNCompleteColumn
from rich.progress import Progress as Bar

from kemonoke.lab.runner import Progress

# A short run writes nothing to a log, and a long one does not flood it.
LINE_SECONDS: Final = 30


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """A bar in a terminal, and elsewhere a line now and then."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lines(time.monotonic)
        return
    columns = (*Bar.get_default_columns(), MofNCompleteColumn())
    # It has no redrawing thread, since workers are forked while it is shown.
    with Bar(*columns, console=console, transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Starting", total=None)

        def show(stage: str, done: int, total: int) -> None:
            if done == 0:
                bar.reset(task, description=stage, total=total)
            bar.update(task, completed=done, refresh=True)

        yield show


def lines(clock: Callable[[], float]) -> Progress:
    last = clock()

    def show(stage: str, done: int, total: int) -> None:
        nonlocal last
        if (now := clock()) - last >= LINE_SECONDS:
            print(f"{stage}: {done:,} of {total:,} games", file=sys.stderr, flush=True)
            last = now

    return show
