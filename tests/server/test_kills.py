"""Kills a real server at random moments while actions are in flight, dropped and repeated.

`make faults` runs the long form. KILLS and SEED choose another.
"""

import time
from functools import partial
from random import Random

from tests.support.retrying_players import (
    KILLS,
    SEED,
    check_nothing_lost_or_doubled,
    playing,
    tireless_rooms,
)
from tests.support.servers import is_ready, serve_command, sql, wait_for


def test_no_acknowledged_action_is_lost_and_none_is_applied_twice(tmp_path):
    rng = Random(SEED)
    with serve_command(tmp_path) as url:
        rooms = tireless_rooms([url], rng)
    same_port = ("--port", url.rpartition(":")[2])

    with playing(rooms) as stop:
        for _ in range(KILLS):
            with serve_command(tmp_path, *same_port):
                if rng.random() < 0.9:  # The rest may come while it is starting.
                    wait_for(lambda: is_ready(url))
                time.sleep(rng.uniform(0, 1.2))
        with serve_command(tmp_path, *same_port):
            stop()
            check_nothing_lost_or_doubled(rooms, url, partial(sql, tmp_path))
    assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]
