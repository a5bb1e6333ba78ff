"""A match is played to its end by the revision of the rules that it began under.

The records of revision 1 were written by that release. Each breaks the rules of the other revision.
"""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kemonoke import KemonokeError, catalog
from kemonoke.core.entries import Start
from kemonoke.core.record import Record
from kemonoke.core.slices import without_pause
from kemonoke.games.tsumi.coach import review
from kemonoke.rooms.bot_jobs import hint
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.requests import lobby, members
from tests.support.local_room import LocalRoom
from tests.support.runtime import local_runtime
from tests.support.servers import run_async

FOLDER = Path(__file__).parents[1] / "fixtures" / "revisions"
RECORDS = {
    f"{path.parent.name}/{path.stem}": Record.from_json(path.read_text("utf-8"))
    for path in sorted(FOLDER.glob("*/*.json"))
}
each_record = pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)


def test_every_revision_of_every_game_has_a_record():
    assert {(record.setup.game, record.setup.revision) for record in RECORDS.values()} == {
        (game.name, revision)
        for game in catalog.GAMES.values()
        for revision in range(1, game.revision + 1)
    }


@each_record
def test_a_record_replays_by_its_own_revision_and_not_by_the_other(record):
    assert record.replay(catalog.open_game(record.setup)).ending == "played"
    other = replace(record.setup, revision=2 if record.setup.revision == 1 else 1)
    with pytest.raises(KemonokeError):
        record.replay(catalog.open_game(other))


@each_record
def test_the_game_that_a_bot_is_handed_samples_worlds_of_that_revision(record):
    game = catalog.open_game(record.setup)
    state, handed = game.new_state(), game.without_secrets()
    for step in record.entries:
        action = game.parse_action(step.action)
        world = handed.sample(state.view(step.actor), Random(0)) if step.actor >= 0 else None
        state.apply(step.actor, action)
        if world and not state.result():
            world.apply(step.actor, action)
            assert world.actors() == state.actors()
            assert world.legal_actions(step.actor) == state.legal_actions(step.actor)


def test_an_old_record_is_reviewed(monkeypatch):
    monkeypatch.setattr(review, "SEARCHES", 1)
    assert without_pause(
        review.review_of_file(RECORDS["1/tsumi-baku-pays-for-nothing"].to_json().encode())
    )


@each_record
def test_a_room_plays_an_unfinished_match_on_and_starts_the_next_by_the_newest_rules(record):
    setup, seats = record.setup, len(record.players)
    room = LocalRoom(setup.game, guests=seats - 1)
    start = Start(0, list(range(seats)), setup.revision, setup.options, setup.cards, date=0)
    room.do(lambda _: [start, *record.entries])
    assert (room.record().setup.revision, room.record().result) == (setup.revision, record.result)
    room.by(0, lobby.start, None)
    assert room.state.running().setup.revision == room.state.game.revision


def test_a_rooms_workers_open_the_matchs_revision(monkeypatch):
    record, opened = RECORDS["1/tsumi-baku-pays-for-nothing"], []
    roster = type(catalog.definition("tsumi").bots)
    make = roster.make

    def note_and_make(self, name, game, effort):
        opened.append(game)
        return make(self, name, game, effort)

    async def ask_for_a_hint():
        room = await RoomRegistry(local_runtime()).create("tsumi", {}, "Host", "key")
        host = room.state.membership.member_with("key")
        await room.commit(lambda state: members.add_bot(state, host, "easy"))
        start = Start(0, [0, 1], 1, record.setup.options, record.setup.cards, date=0)
        await room.commit(lambda _: [start, *record.entries[:6]])
        await hint(room, host)
        room.close()

    monkeypatch.setattr(roster, "make", note_and_make)
    run_async(ask_for_a_hint())
    assert [game.revision for game in opened] == [1]
