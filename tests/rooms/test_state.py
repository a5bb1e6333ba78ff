from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.rooms.requests import lobby, members, play, timers
from tests.support.local_room import LocalRoom


def in_skill_time(**options):
    local = LocalRoom("kemono", guests=2, **options)
    local.by(0, lobby.start, None)
    local.wait(30)
    return local


def test_the_clock_starts_after_thirty_seconds_without_everyone_being_ready():
    local = LocalRoom("kemono", guests=2)
    local.by(0, lobby.start, None)
    local.wait(29)
    assert local.sees().view.phase == "ready"
    local.wait(1)
    assert (local.sees().view.phase, local.sees().clock.left) == ("skills", 300)


def test_the_rounds_clock_stands_while_a_skill_is_resolved_and_a_slow_pick_is_made_at_random():
    local = in_skill_time()
    local.wait(100)
    local.by(1, play.act, "use night-eyes")
    local.wait(15)
    local.by(1, play.act, "touch left")
    assert local.sees().clock.left == 20
    local.wait(20)
    assert (local.sees().view.ask, local.sees().clock.left) == (None, 200)


def test_the_host_may_pause_and_add_time():
    local = in_skill_time()
    local.by(0, play.pause)
    local.wait(1000)
    assert (local.refusal(1, play.act, "move on"), local.sees(1).legal) == ("paused", [])
    assert local.refusal(1, play.resume) == "host-only"
    local.by(0, play.resume)
    local.by(0, play.add_time, 60)
    local.wait(10)
    assert local.sees().clock.left == 350


def test_a_room_rebuilt_from_its_log_is_the_same_however_long_it_was_down():
    local = in_skill_time()
    local.wait(42)
    local.by(1, play.act, "use night-eyes", "tap")
    before = local.sees(1)
    local.time += 86_400
    local.state = local.fresh_state("kemono")
    for entry in local.log:
        local.state.apply(entry)
    assert local.sees(1) == before
    assert local.by(1, play.act, "touch left", "tap") == []


def test_bots_and_absent_players_go_along_once_everyone_present_has_agreed():
    local = LocalRoom("kemono", guests=2, bots=1)
    local.by(0, lobby.start, None)
    assert local.do(timers.consent_for_absent, {0, 1, 2}) == []
    local.by(0, play.act, "ready")
    assert local.do(timers.consent_for_absent, {2}) == []
    local.by(1, play.act, "ready")
    local.do(timers.consent_for_absent, {2})
    assert local.sees().view.phase == "skills"
    assert local.do(timers.consent_for_absent, {2}) == []


def first_movers(first):
    movers = set()
    for seed in range(12):
        local = LocalRoom("tsumi", guests=1, seed=seed)
        local.by(1, lobby.choose_deck, 1, "king-rush")
        local.by(0, lobby.choose_deck, 0, "heavy-brawl")
        local.by(0, lobby.start, first)
        guest = local.sees(1)
        assert "migawari" in guest.view.sides[guest.seat].kings
        movers.add(guest.lineup[0].id)
    return movers


def test_the_first_player_is_drawn_by_lot_unless_agreed_and_decks_follow_their_owners():
    assert (first_movers(None), first_movers(1)) == ({0, 1}, {1})


def test_nobody_is_told_another_players_deck():
    local = LocalRoom("tsumi", guests=1, decks=["heavy-brawl", "king-rush"])
    assert "heavy-brawl" not in repr(local.sees(1))
    local.by(0, lobby.start, None)
    assert "tengu-tsubute" not in repr(local.sees(1))
    assert local.refusal(0, lobby.choose_deck, 1, "king-rush") == "not-yours"


def test_resigning_and_agreeing_a_draw():
    local = LocalRoom("tsumi", guests=1)
    local.by(0, lobby.start, 0)
    local.by(0, play.resign)
    assert (local.sees().result.winners, local.sees().ending) == ((1,), "resigned")

    local.by(0, lobby.start, 0)
    local.by(0, play.offer_draw)
    local.by(0, play.act, "end")
    assert local.sees(1).draw_offer == 0
    local.by(1, play.act, "end")
    local.by(1, play.offer_draw)
    assert local.sees().result is None
    local.by(0, play.offer_draw)
    assert (local.sees().result.winners, local.sees().ending) == ((), "agreed")


def test_latecomers_watch_and_take_a_seat_when_one_is_free():
    local = LocalRoom("tsumi", guests=2)
    local.by(0, lobby.start, 0)
    watcher = local.sees(2)
    assert (watcher.seat, watcher.legal, watcher.view.sides[0].deck) == (None, [], None)
    assert local.refusal(2, play.act, "end") == "no-seat"
    local.by(0, play.stop)
    local.by(0, members.remove, 0, "easy")
    local.by(1, lobby.start, 2)
    assert local.sees(2).seat == 0


def test_a_role_deck_may_be_set_before_everyone_has_come_and_is_checked_at_the_start():
    deck = built_in_cards().recommended_deck(4)
    local = LocalRoom("kemono", guests=2, deck=deck)
    assert local.refusal(0, lobby.start, None) == "deck-size"
    assert local.refusal(0, lobby.change_options, {"deck": deck[1:]}) == "deck-size"
    local.by(0, lobby.change_options, {"deck": None})
    local.by(0, lobby.start, None)
    assert len(local.sees().view.deck) == 9


def test_an_option_is_shown_in_one_spelling_however_it_was_given():
    deck = {"citizen-scissors": 6, "citizen-rock": 3}
    options = LocalRoom("kemono", deck=deck, talk_seconds=60.0).sees().options
    assert list(options["deck"]) == ["citizen-scissors"] * 6 + ["citizen-rock"] * 3
    assert repr(options["talk_seconds"]) == "60"


def test_names_that_look_alike_are_made_distinct():
    local = LocalRoom("kemono", guests=2)
    local.do(members.join, " ＨＯＳＴ ", "key 9")
    assert [m.name for m in local.sees().members] == ["Host", "Guest", "Guest 2", "ＨＯＳＴ 2"]
