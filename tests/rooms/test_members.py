from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.requests import claims, lobby, members, play, talk, timers
from tests.support.local_room import LocalRoom

NOBODY = ()


def answer_claim(state, by, *arguments):
    return claims.answer(state, key_of(str(by.id)), *arguments)


def test_a_lock_keeps_newcomers_out_but_not_a_member_who_claims_a_seat():
    local = LocalRoom("kemono", guests=1)
    assert local.refusal(1, members.lock, True) == "host-only"
    local.by(0, members.lock, True)
    assert local.refusal(0, lambda state, _: members.join(state, "Late", "k")) == "locked"
    local.do(claims.claim, 1, key_of("new"))
    local.by(1, answer_claim, 1, True, NOBODY)
    membership = local.state.membership
    assert membership.member_with(key_of("new")) == membership.member_with(key_of("1"))
    assert [remark.kind for remark in local.sees().talk] == ["new-device"]


def test_only_its_owner_gives_a_seat_away_unless_they_are_away_and_the_host_does():
    local = LocalRoom("kemono", guests=2)
    local.do(claims.claim, 1, "first")
    local.do(claims.claim, 1, "second")
    assert local.refusal(1, answer_claim, 1, True, NOBODY) == "no-claim"
    assert local.refusal(0, answer_claim, 2, True, NOBODY) == "still-here"
    assert local.refusal(2, answer_claim, 2, True, {1}) == "host-only"
    assert local.refusal(0, lambda state, _: state.membership.member_with("second")) == (
        "claim-pending"
    )
    local.by(0, answer_claim, 2, False, NOBODY)
    assert local.refusal(0, lambda state, _: state.membership.member_with("second")) == "bad-token"

    local.do(claims.claim, 0, "hosts")
    local.by(2, answer_claim, 3, True, {0})
    assert local.state.membership.member_with("hosts").id == 0


def test_anyone_may_relieve_a_host_who_is_away_and_no_bot_hosts():
    local = LocalRoom("kemono", guests=2, bots=1)
    assert local.refusal(1, members.make_host, 1, {2}) == "host-only"
    assert local.refusal(1, members.make_host, 2, {0}) == "host-only"
    assert local.refusal(0, members.make_host, 3, NOBODY) == "a-bot"
    local.by(2, members.make_host, 2, {0})
    local.by(2, lobby.start, None)
    assert local.refusal(0, play.pause) == "host-only"


def test_a_watcher_has_no_seat_takes_nobodys_and_is_the_last_to_host():
    local = LocalRoom("tsumi")
    local.do(members.join, "TV", "tv", True)
    local.do(members.join, "Ben", "ben")
    local.do(members.join, "Chihiro", "chihiro")
    assert local.sees().players == [0, 2]
    assert local.refusal(1, members.watch, 1, False) == "seats-full"
    local.by(2, members.watch, 2, True)
    local.by(0, members.remove, 0, "easy")
    local.by(1, members.watch, 1, False)
    assert (local.sees(1).players, local.sees(1).host) == ([3, 1], 3)


def test_a_bot_covers_for_someone_who_is_away_or_leaves_and_the_others_need_not_wait():
    local = LocalRoom("kemono", guests=2)
    local.by(0, lobby.start, None)
    assert local.refusal(0, members.cover, 1, "easy", NOBODY) == "still-here"
    local.by(0, members.cover, 1, "easy", {1})
    local.by(0, members.remove, 2, "easy")
    local.play(0, "ready")
    local.do(timers.consent_for_absent, NOBODY)
    assert (local.sees().view.phase, local.sees().covered) == ("skills", [1, 2])
    local.by(1, members.cover, 1, None, NOBODY)
    assert local.sees().covered == [2]


def test_the_score_counts_the_rooms_matches_but_not_those_stopped():
    local = LocalRoom("tsumi", guests=1)
    for member, ending in ((1, play.resign), (0, play.stop), (1, play.resign), (0, play.resign)):
        local.by(0, lobby.start, None)
        assert local.sees().want_rematch == []
        local.by(member, ending)
        local.by(1, lobby.ask_for_rematch)
    room = local.sees()
    assert [(each.wins, each.played) for each in room.score] == [(2, 3), (1, 3)]
    assert room.want_rematch == [1]


def test_talk_is_said_once_reaches_watchers_and_is_closed_during_the_vote():
    local = LocalRoom("kemono", guests=2, skill_seconds=0, talk_seconds=0)
    for _ in range(2):
        local.by(1, talk.chat, "  hello\n all ", "a")
    for text in ("", " ", "x" * 201, "\u202e", "\ud800"):
        assert local.refusal(1, talk.chat, text, "b") == "bad-message"
    local.by(0, lobby.start, None)
    local.do(members.join, "Late", "late")
    for _ in range(2):
        local.by(2, talk.say, "role cow", "a")
    assert local.refusal(3, talk.say, "role cow") == "no-seat"
    assert [(r.by.id, r.text) for r in local.sees(3).talk] == [(1, "hello all"), (2, "role cow")]

    local.wait(30)
    assert local.sees().silent
    assert local.refusal(3, talk.chat, "psst", "c") == "silence"
    assert local.refusal(0, talk.say, "abstain") == "silence"
    local.wait(60)
    assert local.by(3, talk.chat, "gg", "c")
    kinds = {entry.kind for entry in local.record().entries}
    assert kinds == {"step", "say"}
