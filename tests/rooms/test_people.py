"""What belongs to a person follows that person, and a seat goes back to its owner."""

from random import Random

import pytest

from kemonoke import KemonokeError
from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.requests import claims, lobby, members, play
from kemonoke.rooms.requests.resending import once
from tests.support.local_room import LocalRoom

NOBODY = ()


def status_of(local, key):
    """The member that a key acts for, or the code of its refusal."""
    try:
        return local.state.membership.member_with(key).id
    except KemonokeError as error:
        return error.code


def code_of(local, request, *arguments):
    with pytest.raises(KemonokeError) as raised:
        local.do(request, *arguments)
    return raised.value.code


def test_a_handicap_follows_its_player_out_of_the_seat_and_back():
    local = LocalRoom("tsumi", guests=1, handicaps=[2, 0])
    local.by(0, members.watch, 0, True)
    assert local.sees().options["handicaps"] == [0, 0]
    local.by(0, lobby.change_options, {"turn_limit": 30})
    local.by(0, members.watch, 0, False)
    assert (local.sees().players, local.sees().options["handicaps"]) == ([1, 0], [0, 2])
    local.by(0, lobby.start, 0)
    assert [side.kings_left for side in local.sees().view.sides] == [1, 3]


def test_a_handicap_for_whoever_joins_goes_to_one_newcomer_and_leaves_with_them():
    local = LocalRoom("tsumi", handicaps=[0, 1])
    local.do(members.join, "Ben", "ben")
    assert local.sees().options["handicaps"] == [0, 1]
    local.by(1, members.remove, 1, "easy")
    local.do(members.join, "Chihiro", "chihiro")
    assert local.sees().options["handicaps"] == [0, 0]


def test_a_pick_does_not_decline_a_draw_but_a_move_does():
    for seed in range(50):
        local, rng, outcomes = LocalRoom("tsumi", guests=1, seed=seed), Random(seed), set()
        local.by(0, lobby.start, 0)
        while (actor := local.sees().view.actor) is not None:
            local.by(1 - actor, play.offer_draw)
            is_pick = bool(local.sees().view.agenda)
            local.play(actor, rng.choice(local.sees(actor).legal))
            if local.sees().result is None:
                outcomes.add((is_pick, local.sees().draw_offer is not None))
                local.by(actor, play.refuse_draw)
        assert outcomes <= {(True, True), (False, False)}
        if len(outcomes) == 2:
            return
    pytest.fail("no game had a pick")


def test_an_acceptance_just_after_a_withdrawal_is_no_offer():
    local = LocalRoom("tsumi", guests=1)
    local.by(0, lobby.start, 0)
    local.by(0, play.offer_draw)
    assert local.refusal(0, play.accept_draw) == "no-offer"
    local.by(0, play.refuse_draw)
    assert (local.refusal(1, play.accept_draw), local.sees().draw_offer) == ("no-offer", None)
    local.by(0, play.offer_draw)
    local.by(1, play.accept_draw)
    assert local.sees().ending == "agreed"


@pytest.mark.parametrize("owner", [0, 1], ids=["the host's", "a guest's"])
def test_the_timers_are_off_just_while_players_share_a_device(owner):
    local = LocalRoom("kemono", guests=2)
    beside = local.state.membership.members[owner]
    local.do(lambda state: members.join(state, "Dai", "dai", beside=beside))
    local.by(0, lobby.change_options, {"talk_seconds": 60})
    local.by(0, lobby.start, None)
    assert (local.sees().options["timed"], local.sees().clock) == (False, None)
    local.by(0, play.stop)
    local.by(3, members.watch, 3, True)
    assert (local.sees().options["timed"], local.sees().shared_device) == (True, False)


def test_a_bot_keeps_a_seat_into_the_next_match_only_if_its_owner_is_still_away():
    local = LocalRoom("kemono", guests=3)
    local.by(0, lobby.start, None)
    for member in (1, 2, 3):
        local.by(0, members.cover, member, "easy", {1, 2, 3})
    local.by(0, play.stop)
    local.by(3, members.cover, 3, "easy", NOBODY)  # They ask for it again.
    local.by(0, lobby.start, None, {2})
    assert local.sees().covered == [2, 3]


@pytest.mark.parametrize("is_tv", [True, False], ids=["a TV", "a spectator"])
def test_a_room_left_to_a_screen_is_unlocked_and_the_next_player_hosts(is_tv):
    local = LocalRoom("tsumi")
    local.do(lambda state: members.join(state, "TV", "tv", True, tv=is_tv))
    local.by(0, members.lock, True)
    local.by(0, members.remove, 0, "easy")
    local.do(members.join, "Ben", "ben")
    local.by(2, members.add_bot, "easy")
    local.by(2, lobby.start, None)
    assert (local.sees(1).host, local.sees(1).locked) == (2, False)


def test_a_tv_is_never_made_host_seated_or_claimed():
    local = LocalRoom("tsumi")
    local.do(lambda state: members.join(state, "TV", "tv", tv=True))
    assert local.refusal(0, members.make_host, 1, NOBODY) == "a-tv"
    assert local.refusal(1, members.watch, 1, False) == "a-tv"
    assert code_of(local, claims.claim, 1, "new") == "a-tv"


def test_a_solo_player_is_let_in_once_their_first_browser_is_away():
    local = LocalRoom("tsumi", bots=1)
    local.do(claims.claim, 0, "new")
    assert local.do(claims.grant_if_alone, "new", NOBODY) == []
    local.do(claims.grant_if_alone, "new", {0})
    assert status_of(local, "new") == 0


def test_nobody_lets_themselves_into_a_room_that_has_other_people():
    local = LocalRoom("tsumi", guests=1)
    local.do(claims.claim, 0, "new")
    assert local.do(claims.grant_if_alone, "new", {0, 1}) == []


def with_a_guest_in_the_hosts_seat():
    local = LocalRoom("kemono", guests=2)
    local.do(claims.claim, 0, "spy")
    local.do(claims.answer, key_of("1"), 1, True, {0})
    assert status_of(local, "spy") == 0
    return local


def test_a_browser_that_another_let_in_stops_when_the_owner_is_back_until_they_allow_it():
    local = with_a_guest_in_the_hosts_seat()
    local.do(claims.claim, 0, "its friend")
    local.do(claims.answer, "spy", 2, True, NOBODY)
    assert local.do(claims.suspend_others, "spy") == []
    assert code_of(local, claims.sign_out, "spy", 0) == "not-yours"
    local.do(claims.suspend_others, key_of("0"))
    assert [status_of(local, key) for key in ("spy", "its friend")] == ["claim-pending"] * 2
    assert code_of(local, claims.answer, key_of("1"), 1, True, {0}) == "still-here"
    local.do(claims.answer, key_of("0"), 1, True, NOBODY)
    local.do(claims.suspend_others, key_of("0"))
    assert status_of(local, "spy") == 0


def test_removing_someone_signs_out_the_browsers_that_they_let_in():
    local = with_a_guest_in_the_hosts_seat()
    local.by(2, members.make_host, 2, {0})
    local.by(2, members.remove, 1, "easy")
    assert status_of(local, "spy") == "bad-token"


def test_an_owner_signs_out_any_browser_but_their_last():
    local = LocalRoom("tsumi")
    assert code_of(local, claims.sign_out, key_of("0"), 0) == "last-device"
    local.do(claims.claim, 0, "new")
    local.do(claims.answer, key_of("0"), 1, True, NOBODY)
    local.do(claims.sign_out, "new", 0)
    assert (status_of(local, key_of("0")), status_of(local, "new")) == ("bad-token", 0)


@pytest.mark.parametrize("is_granted_first", [False, True])
def test_a_claim_can_be_withdrawn_and_a_late_resend_does_not_bring_it_back(is_granted_first):
    local = LocalRoom("tsumi", guests=1)
    local.do(claims.claim, 1, "new")
    if is_granted_first:
        local.do(claims.answer, key_of("1"), 1, True, NOBODY)
    local.do(claims.withdraw, "new")
    local.do(claims.claim, 1, "new")
    assert (status_of(local, "new"), local.sees().claims) == ("bad-token", [])


def test_a_resent_request_acts_once_even_after_a_restart():
    local = LocalRoom("kemono")

    def add_bot(state, by):
        return once(state, by, "tap", lambda: members.add_bot(state, by, "easy"))

    local.by(0, add_bot)
    local.state = local.fresh_state("kemono")
    for entry in local.log:
        local.state.apply(entry)
    assert (local.by(0, add_bot), len(local.sees().members)) == ([], 2)
