import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from kemonoke.core.entries import Entry, cards_of, data_json
from kemonoke.store.rows import entries_in
from kemonoke.store.sql import READ, THE_END

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "path", sorted(TESTS.glob("fixtures/*/kemonoke.db")), ids=lambda p: p.parent.name
)
def test_every_released_entry_is_written_again_as_it_was_read(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        rooms = database.execute("SELECT DISTINCT room FROM log").fetchall()
        logs = [database.execute(READ, (room, 0, THE_END)).fetchall() for (room,) in rooms]
        sets = dict(database.execute("SELECT hash, cards FROM card_sets"))
    assert logs
    for rows in logs:
        written = [
            (e.kind, e.at, json.loads(data_json(e)), cards_of(e)) for e in entries_in(rows, 0)
        ]
        assert written == [
            (kind, at, json.loads(data), sets.get(digest)) for _, kind, at, data, digest, *_ in rows
        ]
        dates = [entry.date for entry in entries_in(rows, 0) if entry.kind == "start"]
        assert dates == [stored_at for _, kind, *_, stored_at, _ in rows if kind == "start"]


def test_each_released_kind_has_one_class():
    pinned = json.loads((TESTS / "contract/surfaces/805186a.json").read_text("utf-8"))
    kinds = [each.__dataclass_fields__["kind"].default for each in get_args(Entry)]
    assert len(set(kinds)) == len(kinds)
    assert set(kinds) >= set(pinned["stored entries"])
