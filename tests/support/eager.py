"""The command, with no pause for bots or standstills: `python -m tests.support.eager serve`."""

import math
from functools import partial

from kemonoke.cli import main, serve
from kemonoke.rooms import system_clock

if __name__ == "__main__":
    serve.Settings = partial(serve.Settings, bot_pace=0)
    system_clock.MAX_GAP_SECONDS = math.inf
    main.main()
