"""Starts the command. Imports make many objects and no garbage, so none is looked for in them."""

import atexit
import gc


def start() -> None:
    gc.disable()
    from kemonoke.cli.main import main

    gc.freeze()
    gc.enable()
    atexit.register(gc.freeze)
    main()


if __name__ == "__main__":
    start()
