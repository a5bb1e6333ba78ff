import sqlite3
from contextlib import closing

import pytest

from kemonoke import KemonokeError
from kemonoke.store.sqlite import SqliteStore
from tests.support.commands import mistakes
from tests.support.servers import is_ready, serve_command


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.db"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


def test_a_second_server_on_one_file_is_refused_until_the_first_has_gone(tmp_path):
    (tmp_path / "alias.db").symlink_to(tmp_path / "kemonoke.db")
    with serve_command(tmp_path) as url:
        [line] = mistakes("serve", "--port", 0, "--database", f"sqlite:///{tmp_path}/alias.db")
        assert "another kemonoke server is using" in line
        assert is_ready(url)
    with serve_command(tmp_path) as url:
        assert is_ready(url)


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (
            lambda path: (SqliteStore(path).close(), sql(path, "PRAGMA user_version = 99")),
            "version 99",
        ),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "another program's"),
        (lambda path: path.write_text("not a database, " * 99), "not a database"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_untouched(path, prepare, cause):
    prepare(path)
    before = path.read_bytes()
    with pytest.raises(KemonokeError, match=cause):
        SqliteStore(path)
    assert path.read_bytes() == before
