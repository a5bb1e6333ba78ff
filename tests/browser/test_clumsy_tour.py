"""The tour ends in the same state with every tap doubled, and with answers delayed and lost."""

import json
import re
from itertools import groupby, takewhile

import pytest

from kemonoke.rooms.randomness import BufferedSystemRandom
from kemonoke.server.limits import Limits
from tests.support import mishaps, tour
from tests.support.audit import faults_on_tour
from tests.support.servers import serving, sql

# Secrets and ids differ from run to run.
RANDOM = re.compile(r'"(key|id)": ?"[^"]*"|card-[a-z0-9]+')


@pytest.mark.parametrize("walk", tour.WALKS)
def test_mishaps_change_nothing(walk, phone, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(BufferedSystemRandom, "random", lambda _: 0.4)

    def run(prepare, is_audited=False, **settings):
        folder = tmp_path_factory.mktemp("data")
        limits = Limits(requests_a_second=100_000, stall_seconds=60)
        with serving(folder, limits=limits) as url:
            aoi, screens = prepare(phone(at=url, **settings)), []
            for screen in walk(aoi, url, folder):
                mishaps.until_quiet(aoi)
                screens.append((screen, aoi.page.locator("dialog[open]").count()))
                if is_audited:
                    assert faults_on_tour(aoi, screen) == [], screen
            return aoi, {
                "screens": screens,
                "rooms": rooms_in(folder),
                "sets": sets_of(aoi, folder),
            }

    _, clean = run(mishaps.on_a_bad_network, is_audited=True)
    assert len(dict(clean["screens"])) >= 5
    aoi, delayed = run(lambda each: mishaps.on_a_bad_network(each, delay=120, losesEvery=2))
    assert delayed == clean
    assert mishaps.count_of(aoi, "lost") > 0
    aoi, doubled = run(
        lambda each: mishaps.with_every_tap_doubled(mishaps.on_a_bad_network(each), monkeypatch),
        guarded=True,
    )
    assert doubled == clean
    assert mishaps.count_of(aoi, "doubled") > 0


def rooms_in(folder):
    """Each room's log, without times. Bots choose at random, so a log ends where they begin."""
    query = "SELECT room, kind, data FROM log WHERE kind NOT IN ('tick', 'receipt') ORDER BY 1, seq"
    logs = []
    for _, rows in groupby(sql(folder, query), key=lambda row: row[0]):
        log = [(kind, RANDOM.sub("", data)) for _, kind, data in rows]
        if any('"bot"' in data for _, data in log):
            log = list(takewhile(lambda entry: entry[0] != "start", log))
        # Opening a room again after a lost answer leaves an empty one, whose code nobody has.
        logs += [log] if len(log) > 2 else []
    return sorted(logs)


def sets_of(phone, folder):
    known = json.loads(phone.page.evaluate("localStorage['kemonoke:sets'] ?? '[]'"))
    stored = dict(sql(folder, "SELECT name, data FROM shelf WHERE kind = 'set'"))
    cards = (json.loads(stored[each["id"]])["cards"] for each in known)
    return [RANDOM.sub("", json.dumps(each)) for each in cards]
