"""Starts the command."""

import atexit
import gc


def start() -> None:
    # Imports make many objects and no garbage, so collecting then would only slow the start.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    from kemonoke.cli.main import main

    main()


if __name__ == "__main__":
    start()
