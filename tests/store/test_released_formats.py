"""What each released version stored must open whole. Add a folder for a new one; never edit one."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from kemonoke import catalog
from kemonoke.core.record import VERSION, Record
from kemonoke.store.migrations import MIGRATIONS
from kemonoke.store.postgres import migrations as postgres_migrations
from kemonoke.store.postgres.transfer import transfer
from tests.support.compatibility import holds_all_of
from tests.support.servers import Player, play_to_the_end, serving

VERSIONS = sorted((Path(__file__).parents[1] / "fixtures").glob("v*"))
DUMPS = [dump for version in VERSIONS for dump in version.glob("postgres-*.sql")]


@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", ["kemono", "tsumi"])
def test_a_record_replays_to_its_result(version, game):
    record = Record.from_json((version / f"{game}-record.json").read_text("utf-8"))
    assert record.replay(catalog.open_game(record.setup)).ending == "played"


@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
def test_a_databases_rooms_are_as_they_were_and_play_on(version, tmp_path):
    shutil.copy(version / "kemonoke.db", tmp_path)
    check_rooms(version, tmp_path)


@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
def test_so_they_are_after_moving_up_to_postgresql(version, tmp_path, database):
    shutil.copy(version / "kemonoke.db", tmp_path)
    assert transfer(tmp_path / "kemonoke.db", database).rooms == 2
    assert (tmp_path / "kemonoke.db").read_bytes() == (version / "kemonoke.db").read_bytes()
    check_rooms(version, database)


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.name)
def test_so_are_a_postgresql_databases(dump, postgres, database):
    load = [postgres.programs / "psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-f", dump, database]
    subprocess.run(load, check=True, capture_output=True)
    check_rooms(dump.parent, database)


def check_rooms(version, place):
    with serving(place) as url:
        for room in json.loads((version / "rooms.json").read_text("utf-8")):
            players = [Player(url, room["code"], token) for token in room["tokens"]]
            assert holds_all_of(players[0].view(), room["first_view"])
            assert players[0].do("/record?match=1", method="GET")["result"] == room["first_result"]
            assert play_to_the_end(players, Random(0))
            if items := room.get("shelf"):
                check_stored_items(f"{url}/api", items)


def check_stored_items(api, items):
    http, maker = Player.http, {"Authorization": f"Bearer {items['token']}"}
    page = http.get(f"{api}/sets/{items['set']}", headers=maker).json()
    assert holds_all_of(page, {key: items["page"][key] for key in ("name", "yours", "cards")})
    assert http.get(f"{api}/pictures/{items['picture']}").status_code == 200
    for code, deck in items["decks"].items():
        assert holds_all_of(http.get(f"{api}/decks/{code}").json(), deck)


def test_the_current_database_and_record_versions_have_fixtures():
    def version_of(folder):
        with closing(
            sqlite3.connect(f"{(folder / 'kemonoke.db').as_uri()}?immutable=1", uri=True)
        ) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    assert {version_of(folder) for folder in VERSIONS} == set(range(1, len(MIGRATIONS) + 1))
    numbers = range(1, len(postgres_migrations.MIGRATIONS) + 1)
    assert {dump.stem for dump in DUMPS} == {f"postgres-{number}" for number in numbers}
    records = (json.loads((folder / "tsumi-record.json").read_text("utf-8")) for folder in VERSIONS)
    assert {record["version"] for record in records} == set(range(1, VERSION + 1))
