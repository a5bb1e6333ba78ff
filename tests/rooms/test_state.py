import pytest

from kemonoke import KemonokeError
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.rooms.names import checked_name
from kemonoke.rooms.requests import lobby, members, play, timers
from tests.support.tables import Evening


def in_skill_time(**options):
    evening = Evening("kemono", guests=2, **options)
    evening.by(0, lobby.start, None)
    evening.wait(30)
    return evening


def test_the_clock_starts_after_thirty_seconds_without_everyone_being_ready():
    evening = Evening("kemono", guests=2)
    evening.by(0, lobby.start, None)
    evening.wait(29)
    assert evening.sees().view.phase == "ready"
    evening.wait(1)
    assert (evening.sees().view.phase, evening.sees().clock.left) == ("skills", 300)


def test_the_rounds_clock_stands_while_a_skill_is_resolved_and_a_slow_pick_is_made_at_random():
    evening = in_skill_time()
    evening.wait(100)
    evening.by(1, play.act, "use night-eyes")
    evening.wait(15)
    evening.by(1, play.act, "touch left")
    assert evening.sees().clock.left == 20
    evening.wait(20)
    assert (evening.sees().view.ask, evening.sees().clock.left) == (None, 200)


def test_the_host_may_pause_and_add_time():
    evening = in_skill_time()
    evening.by(0, play.pause)
    evening.wait(1000)
    assert (evening.refusal(1, play.act, "move on"), evening.sees(1).legal) == ("paused", [])
    assert evening.refusal(1, play.resume) == "host-only"
    evening.by(0, play.resume)
    evening.by(0, play.add_time, 60)
    evening.wait(10)
    assert evening.sees().clock.left == 350


def test_a_table_rebuilt_from_its_log_is_the_same_however_long_it_was_down():
    evening = in_skill_time()
    evening.wait(42)
    evening.by(1, play.act, "use night-eyes", "tap")
    before = evening.sees(1)
    evening.time += 86_400
    evening.state = evening.fresh_state("kemono")
    for entry in evening.log:
        evening.state.apply(entry)
    assert evening.sees(1) == before
    assert evening.by(1, play.act, "touch left", "tap") == []


def test_bots_and_absent_players_go_along_once_everyone_present_has_agreed():
    evening = Evening("kemono", guests=2, bots=1)
    evening.by(0, lobby.start, None)
    assert evening.do(timers.consent_for_absent, {0, 1, 2}) == []
    evening.by(0, play.act, "ready")
    assert evening.do(timers.consent_for_absent, {2}) == []
    evening.by(1, play.act, "ready")
    evening.do(timers.consent_for_absent, {2})
    assert evening.sees().view.phase == "skills"
    assert evening.do(timers.consent_for_absent, {2}) == []


def first_movers(first):
    movers = set()
    for seed in range(12):
        evening = Evening("tsumi", guests=1, seed=seed)
        evening.by(1, lobby.choose_deck, 1, "king-rush")
        evening.by(0, lobby.choose_deck, 0, "heavy-brawl")
        evening.by(0, lobby.start, first)
        guest = evening.sees(1)
        assert "migawari" in guest.view.sides[guest.seat].kings
        movers.add(guest.lineup[0].id)
    return movers


def test_the_first_player_is_drawn_by_lot_unless_agreed_and_decks_follow_their_owners():
    assert (first_movers(None), first_movers(1)) == ({0, 1}, {1})


def test_nobody_is_told_another_players_deck():
    evening = Evening("tsumi", guests=1, decks=["heavy-brawl", "king-rush"])
    assert "heavy-brawl" not in repr(evening.sees(1))
    evening.by(0, lobby.start, None)
    assert "tengu-tsubute" not in repr(evening.sees(1))
    assert evening.refusal(0, lobby.choose_deck, 1, "king-rush") == "not-yours"


def test_resigning_and_agreeing_a_draw():
    evening = Evening("tsumi", guests=1)
    evening.by(0, lobby.start, 0)
    evening.by(0, play.resign)
    assert (evening.sees().result.winners, evening.sees().ending) == ((1,), "resigned")

    evening.by(0, lobby.start, 0)
    evening.by(0, play.offer_draw)
    evening.by(0, play.act, "end")
    assert evening.sees(1).draw_offer == 0
    evening.by(1, play.act, "end")
    evening.by(1, play.offer_draw)
    assert evening.sees().result is None
    evening.by(0, play.offer_draw)
    assert (evening.sees().result.winners, evening.sees().ending) == ((), "agreed")


def test_latecomers_watch_and_take_a_seat_when_one_is_free():
    evening = Evening("tsumi", guests=2)
    evening.by(0, lobby.start, 0)
    watcher = evening.sees(2)
    assert (watcher.seat, watcher.legal, watcher.view.sides[0].deck) == (None, [], None)
    assert evening.refusal(2, play.act, "end") == "no-seat"
    evening.by(0, play.stop)
    evening.by(0, members.remove, 0, "easy")
    evening.by(1, lobby.start, 2)
    assert evening.sees(2).seat == 0


def test_a_role_deck_may_be_set_before_everyone_has_come_and_is_checked_at_the_start():
    deck = built_in_cards().recommended_deck(4)
    evening = Evening("kemono", guests=2, deck=deck)
    assert evening.refusal(0, lobby.start, None) == "deck-size"
    assert evening.refusal(0, lobby.change_options, {"deck": deck[1:]}) == "deck-size"
    evening.by(0, lobby.change_options, {"deck": None})
    evening.by(0, lobby.start, None)
    assert len(evening.sees().view.deck) == 9


def test_an_option_is_shown_in_one_spelling_however_it_was_given():
    deck = {"citizen-scissors": 6, "citizen-rock": 3}
    options = Evening("kemono", deck=deck, talk_seconds=60.0).sees().options
    assert list(options["deck"]) == ["citizen-scissors"] * 6 + ["citizen-rock"] * 3
    assert repr(options["talk_seconds"]) == "60"


def test_names_that_look_alike_are_made_distinct():
    evening = Evening("kemono", guests=2)
    evening.do(members.join, " ＨＯＳＴ ", "key 9")
    assert [m.name for m in evening.sees().members] == ["Host", "Guest", "Guest 2", "ＨＯＳＴ 2"]


@pytest.mark.parametrize(
    "name", ["", " 　", "\u3164", "\u200b", "a\nb", "a\0", "\ud800", "\u202eab", "x" * 25]
)
def test_a_bad_name_is_refused(name):
    with pytest.raises(KemonokeError, match="a name"):
        checked_name(name, 24)


@pytest.mark.parametrize("name", ["あおい", "<b>Ben</b>", "👨‍👩‍👧", "Zoë 2"])
def test_a_good_name_is_kept(name):
    assert checked_name(name, 24) == name
