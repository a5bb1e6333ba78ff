"""One room all evening: changing the game, taking turns at the seats, tables and tournaments."""

import time

import pytest

from kemonoke import catalog
from kemonoke.rooms.requests import lobby, members, play, tables, talk
from kemonoke.rooms.snapshot import snapshot
from tests.support.local_room import LocalRoom

KEMONO, TSUMI = catalog.definition("kemono"), catalog.definition("tsumi")


def lineups(local):
    return [table.members for table in local.sees().tables]


def points(local):
    return {each.member: each.points for each in local.sees().tournament.standings}


def first_players_win(local):
    for _, second in lineups(local):
        if local.state.table_playing(second):
            local.at_table(second, play.resign)


def replayed(local, game):
    state = local.fresh_state(game)
    for entry in local.log:
        state.apply(entry)
    return snapshot(state, state.membership.members[0], hints=True)


def test_the_game_changes_and_members_talk_score_and_each_games_options_stay():
    local = LocalRoom("tsumi", guests=3, turn_limit=30)
    local.by(1, talk.chat, "hello", "1")
    local.by(0, lobby.start, 0)
    assert local.refusal(0, lobby.change_game, KEMONO) == "running"
    local.by(1, play.resign)
    assert local.refusal(1, lobby.change_game, KEMONO) == "host-only"
    before = local.sees()
    local.by(0, lobby.change_game, KEMONO)
    local.by(0, lobby.change_options, {"timed": False})
    room = local.sees()
    assert (room.game, room.players, room.view, room.result) == ("kemono", [0, 1, 2, 3], None, None)
    assert (room.members, room.talk, room.score) == (before.members, before.talk, before.score)
    assert local.record().setup.game == "tsumi"
    local.by(0, lobby.change_game, TSUMI)
    assert (local.sees().options["turn_limit"], local.sees().waiting) == (30, [2, 3])
    local.by(0, lobby.change_game, KEMONO)
    local.by(0, lobby.start, None)
    assert (local.sees().options["timed"], local.sees().match) == (False, 2)
    assert replayed(local, "tsumi") == local.sees()


def test_the_host_picks_the_players_and_a_newcomer_takes_only_a_free_seat():
    local = LocalRoom("kemono", guests=8)
    local.by(0, members.choose_players, [8, 2, 5])
    assert (local.sees().players, local.sees().waiting) == ([2, 5, 8], [0, 1, 3, 4, 6, 7])
    local.by(0, members.add_bot, "easy")
    assert local.sees().players == [2, 5, 8, 9]
    assert local.refusal(0, members.choose_players, range(8)) == "seats-full"
    assert local.refusal(0, members.choose_players, [99]) == "no-member"


def test_the_winner_stays_and_the_loser_goes_to_the_back():
    local = LocalRoom("tsumi", guests=3)
    local.by(0, members.let_winner_stay, True)
    for loser, players in ((0, [1, 2]), (2, [1, 3]), (1, [3, 0])):
        local.by(0, lobby.start, None)
        local.by(loser, play.resign)
        assert local.sees().players == players
    local.by(0, lobby.start, None)
    local.by(0, play.stop)
    assert local.sees().players == [3, 0]


@pytest.mark.parametrize(
    ("game", "people", "sizes"),
    [("kemono", 14, [7, 7]), ("kemono", 8, [4, 4]), ("kemono", 15, [5] * 3), ("tsumi", 5, [2, 2])],
)
def test_tables_are_as_few_and_as_even_as_can_be(game, people, sizes):
    local = LocalRoom(game, guests=people - 1)
    local.by(0, tables.open_tables)
    assert list(map(len, lineups(local))) == sizes
    assert len({member for lineup in lineups(local) for member in lineup}) == sum(sizes)
    assert local.refusal(0, lobby.start, None) == local.refusal(0, tables.open_tables) == "running"


def test_whoever_sat_out_has_a_seat_next_time():
    local, left_out = LocalRoom("tsumi", guests=4), []
    for _ in range(5):
        local.by(0, tables.open_tables)
        left_out += set(range(5)).difference(*lineups(local))
        first_players_win(local)
    assert sorted(left_out) == [0, 1, 2, 3, 4]
    assert sum(each.wins for each in local.sees().score_tonight) == 10
    local.by(0, tables.close_tables)
    assert local.sees().tables == []


def test_another_tables_player_is_shown_only_what_a_spectator_is():
    local = LocalRoom("kemono", guests=7)
    local.by(0, tables.open_tables)
    (_, *_), (visitor, *_) = lineups(local)
    table = local.state.tables[0]
    seen = snapshot(table, local.state.membership.members[visitor], hints=True)
    assert (seen.seat, seen.legal, seen.view) == (None, [], table.match.state.view(None))


def test_a_table_has_its_own_pause_and_talk_and_a_bot_finishes_for_a_leaver():
    local = LocalRoom("tsumi", guests=3)
    local.by(0, tables.open_tables)
    ours = local.state.table_playing(0)
    [other] = (table for table in local.state.tables if table is not ours)
    local.at_table(0, play.pause)
    local.at_table(0, talk.chat, "hello", "1")
    assert (ours.time.is_paused, other.time.is_paused) == (True, False)
    assert (len(ours.talk), other.talk, local.state.talk) == (1, [], [])
    leaver = other.match.lineup[0].id
    local.by(leaver, members.remove, leaver, "easy")
    assert other.running()
    assert local.state.membership.covers == {leaver: "easy"}


def test_the_score_begins_again_after_a_long_gap(monkeypatch):
    local, began = LocalRoom("tsumi", guests=1), time.time()
    for hours, loser in ((0, 1), (5, 1), (10, 1), (24, 0)):
        monkeypatch.setattr(time, "time", lambda hours=hours: began + hours * 3600)
        local.by(0, lobby.start, None)
        assert bool(local.sees().score_tonight) == (hours in (5, 10))
        local.by(loser, play.resign)
    assert [each.wins for each in local.sees().score] == [3, 1]
    assert [each.wins for each in local.sees().score_tonight] == [0, 1]


@pytest.mark.parametrize(
    ("game", "people", "arguments", "code"),
    [
        ("kemono", 4, ["swiss"], "not-for-two"),
        ("tsumi", 2, ["swiss"], "too-few"),
        ("tsumi", 33, ["knockout"], "too-many-entrants"),
        ("tsumi", 4, ["swiss", 4], "bad-input"),
        ("tsumi", 4, ["swiss", 2, 2], "bad-input"),
    ],
)
def test_a_tournament_that_cannot_be_is_refused(game, people, arguments, code):
    assert LocalRoom(game, people - 1).refusal(0, tables.start_tournament, *arguments) == code


def test_swiss_takes_a_late_arrival_and_one_who_leaves_loses_their_game():
    local = LocalRoom("tsumi", guests=4)
    local.by(0, tables.start_tournament, "swiss", 2)
    assert sorted(points(local).values()) == [0, 0, 0, 0, 1]
    assert local.refusal(0, tables.go_on) == "running"
    leaver, stayer = next(lineup for lineup in lineups(local) if 0 not in lineup)
    local.by(leaver, members.remove, leaver, "easy")
    local.do(members.join, "Late", "late")
    first_players_win(local)
    assert (points(local)[leaver], points(local)[stayer]) == (0, 1)
    assert local.refusal(0, lobby.change_game, KEMONO) == "in-tournament"
    local.by(0, tables.go_on)
    paired = {member for tie in local.sees().tournament.ties[-1] for member in tie.members}
    assert paired == {0, 1, 2, 3, 4, 5} - {leaver}
    first_players_win(local)
    assert local.sees().tournament.finished
    assert local.refusal(0, tables.go_on) == "tournament-over"
    assert replayed(local, "tsumi") == local.sees()


def test_the_host_settles_a_table_that_never_finishes():
    local = LocalRoom("tsumi", guests=3)
    local.by(0, tables.start_tournament, "swiss")
    (a, b), (c, d) = lineups(local)
    assert local.refusal(1, tables.decide, a, True) == "host-only"
    local.by(0, tables.decide, b, True)
    assert local.refusal(0, tables.decide, a, True) == "settled"
    local.by(0, tables.decide, c, False)
    assert points(local) == {a: 0, b: 1, c: 0.5, d: 0.5}


def test_a_tie_of_two_games_swaps_sides_and_a_level_one_is_played_again_or_named():
    local = LocalRoom("tsumi", guests=3)
    local.by(0, tables.start_tournament, "knockout", None, 2)
    (a, b), (c, d) = lineups(local)
    first_players_win(local)
    assert local.refusal(0, tables.decide, a, True) == "settled"
    local.by(0, tables.go_on)
    assert lineups(local) == [[b, a], [d, c]]
    first_players_win(local)
    assert [tie.is_drawn for tie in local.sees().tournament.ties[0]] == [True, True]
    local.by(0, tables.decide, b, True)
    local.by(0, tables.go_on)
    assert (lineups(local), local.sees().tournament.round) == ([[c, d]], 1)
    first_players_win(local)
    local.by(0, tables.go_on)
    assert (lineups(local), local.sees().tournament.round) == ([[b, c]], 2)


def test_whoever_is_left_in_a_knockout_tie_goes_through():
    local = LocalRoom("tsumi", guests=3)
    local.by(0, tables.start_tournament, "knockout")
    first_players_win(local)
    leaver, stayer = sorted((lineup[0] for lineup in lineups(local)), reverse=True)
    local.by(leaver, members.remove, leaver, "easy")
    local.by(0, tables.go_on)
    tournament = local.sees().tournament
    assert (tournament.finished, tournament.standings[0].member) == (True, stayer)


def test_a_stopped_tournament_counts_only_its_finished_games():
    local = LocalRoom("tsumi", guests=3)
    local.by(0, tables.start_tournament, "swiss")
    (winner, loser), _ = lineups(local)
    local.at_table(loser, play.resign)
    local.by(0, tables.stop_tournament)
    assert local.sees().tournament.finished
    assert [member for member, each in points(local).items() if each] == [winner]
    local.by(0, lobby.start, None)
    assert (local.sees().tournament, local.sees().tables) == (None, [])
