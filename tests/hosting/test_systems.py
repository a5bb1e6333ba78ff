"""What differs from one host's machine to another's: its disk, its file types and its Python."""

import json
import mimetypes
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kemonoke.server.settings import CLIENT
from kemonoke.store.sqlite import SqliteStore
from kemonoke.store.store import StoreUnavailable
from tests.support.postgres import query
from tests.support.servers import Player, is_ready, serve_process, serving, sql, started, wait_for
from tools import make_venv

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_full_disk_is_logged_once_and_the_server_is_not_ready_until_there_is_room(tmp_path):
    import resource

    with serve_process(tmp_path, "--log-format", "json", stderr=subprocess.PIPE) as (url, server):
        first, _ = started(url, "tsumi", 2)
        most = (tmp_path / "kemonoke.db-wal").stat().st_size
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
        assert [first.send("end").status_code for _ in range(3)] == [503] * 3
        wait_for(lambda: not is_ready(url))
        assert "cannot be written to" in Player.http.get(f"{url}/readyz").json()["error"]
        assert Player.http.get(f"{url}/healthz").status_code == 200

        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        wait_for(lambda: is_ready(url))  # No player has had to try first.
        server.terminate()
        full, cured = map(json.loads, server.stderr)
    assert (full["level"], full["event"]) == ("error", "the database cannot be written to")
    assert "disk" in full["cause"]
    assert cured["event"] == "the database can be written to again"
    assert sql(tmp_path, "SELECT * FROM shelf") == []


def test_a_server_whose_postgresql_takes_no_writes_is_not_ready(database, caplog):
    with serving(database) as url:
        first, _ = started(url, "tsumi", 2)
        for table in ("log", "shelf"):
            query(database, f"REVOKE INSERT ON {table} FROM CURRENT_USER")
        assert first.send("end").status_code == 503
        wait_for(lambda: not is_ready(url))
        query(database, "GRANT INSERT ON log, shelf TO CURRENT_USER")
        wait_for(lambda: is_ready(url))
        first.act("end")
    assert "the database cannot be written to" in caplog.messages


def test_one_failed_write_is_logged_and_leaves_the_server_ready(tmp_path, monkeypatch, caplog):
    async def failing(*_):
        raise StoreUnavailable("it could not be saved")

    with serving(tmp_path) as url:
        first, _ = started(url, "tsumi", 2)
        monkeypatch.setattr(SqliteStore, "_write", failing)
        assert first.send("end").status_code == 503
        wait_for(lambda: "a write to the database failed" in caplog.messages)
        assert is_ready(url)


def test_sqlite_is_told_to_flush_the_drives_own_cache(tmp_path):
    with closing(SqliteStore(tmp_path / "rooms.db")) as store:
        assert store._database.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_the_client_keeps_its_types_whatever_the_system_calls_them(tmp_path):
    files = {path.suffix: path.name for path in (CLIENT / "assets").iterdir()}
    for suffix in (*files, ".html"):
        mimetypes.add_type("text/plain", suffix)  # As Python does with what the registry says.
    with serving(tmp_path) as url:
        paths = ["", *(f"assets/{name}" for name in files.values())]
        types = {Player.http.get(f"{url}/{path}").headers["content-type"] for path in paths}
    types = {each.partition(";")[0] for each in types}
    assert types - {"image/svg+xml"} == {
        *("text/html", "text/javascript", "text/css"),
        *("image/png", "application/manifest+json"),
    }


@pytest.mark.skipif(os.name == "nt", reason="it needs make")
def test_make_replaces_an_environment_of_an_older_python_and_keeps_a_good_one(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "tools").symlink_to(ROOT / "tools")
    settings, installed = tmp_path / ".venv-run/pyvenv.cfg", tmp_path / ".venv-run/installed"

    def make():
        command = ["make", ".venv-run/pyvenv.cfg", f"PYTHON={sys.executable}"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    make()
    installed.touch()
    make()
    assert installed.exists()
    settings.write_text(re.sub(r"version = .*", "version = 3.9.2", settings.read_text()))
    make()
    assert not installed.exists()
    assert make_venv.version_in(settings.parent) == sys.version_info[:2]


def test_a_python_that_is_too_old_is_told_so_and_makes_no_environment(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer, and this is 3\.9"):
            make_venv.main(tmp_path / "venv")
    assert list(tmp_path.iterdir()) == []
