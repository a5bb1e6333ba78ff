"""The command, with bots that do not pause: `python -m tests.support.eager serve`."""

from functools import partial

from kemonoke.cli import main, serve

if __name__ == "__main__":
    serve.Settings = partial(serve.Settings, bot_pace=0)
    main.main()
