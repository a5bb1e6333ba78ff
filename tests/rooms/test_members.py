from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.requests import lobby, members, play, talk, timers
from tests.support.tables import Evening

NOBODY = ()


def test_a_lock_keeps_newcomers_out_but_not_a_member_who_claims_a_seat():
    evening = Evening("kemono", guests=1)
    assert evening.refusal(1, members.lock, True) == "host-only"
    evening.by(0, members.lock, True)
    assert evening.refusal(0, lambda table, _: members.join(table, "Late", "k")) == "locked"
    evening.do(members.claim, 1, key_of("new"))
    evening.by(1, members.answer_claim, 1, True, NOBODY)
    membership = evening.state.membership
    assert membership.member_with(key_of("new")) == membership.member_with(key_of("1"))
    assert [remark.kind for remark in evening.sees().talk] == ["new-device"]


def test_only_its_owner_gives_a_seat_away_unless_they_are_away_and_the_host_does():
    evening = Evening("kemono", guests=2)
    evening.do(members.claim, 1, "first")
    evening.do(members.claim, 1, "second")
    assert evening.refusal(1, members.answer_claim, 1, True, NOBODY) == "no-claim"
    assert evening.refusal(0, members.answer_claim, 2, True, NOBODY) == "still-here"
    assert evening.refusal(2, members.answer_claim, 2, True, {1}) == "host-only"
    assert evening.refusal(0, lambda table, _: table.membership.member_with("second")) == (
        "claim-pending"
    )
    evening.by(0, members.answer_claim, 2, False, NOBODY)
    assert (
        evening.refusal(0, lambda table, _: table.membership.member_with("second")) == "bad-token"
    )

    evening.do(members.claim, 0, "hosts")
    evening.by(2, members.answer_claim, 3, True, {0})
    assert evening.state.membership.member_with("hosts").id == 0


def test_anyone_may_relieve_a_host_who_is_away_and_no_bot_hosts():
    evening = Evening("kemono", guests=2, bots=1)
    assert evening.refusal(1, members.make_host, 1, {2}) == "host-only"
    assert evening.refusal(1, members.make_host, 2, {0}) == "host-only"
    assert evening.refusal(0, members.make_host, 3, NOBODY) == "a-bot"
    evening.by(2, members.make_host, 2, {0})
    evening.by(2, lobby.start, None)
    assert evening.refusal(0, play.pause) == "host-only"


def test_a_watcher_has_no_seat_takes_nobodys_and_is_the_last_to_host():
    evening = Evening("tsumi")
    evening.do(members.join, "TV", "tv", True)
    evening.do(members.join, "Ben", "ben")
    evening.do(members.join, "Chihiro", "chihiro")
    assert evening.sees().players == [0, 2]
    assert evening.refusal(1, members.watch, 1, False) == "seats-full"
    evening.by(2, members.watch, 2, True)
    evening.by(0, members.remove, 0, "easy")
    evening.by(1, members.watch, 1, False)
    assert (evening.sees(1).players, evening.sees(1).host) == ([3, 1], 3)


def test_a_bot_covers_for_someone_who_is_away_or_leaves_and_the_others_need_not_wait():
    evening = Evening("kemono", guests=2)
    evening.by(0, lobby.start, None)
    assert evening.refusal(0, members.cover, 1, "easy", NOBODY) == "still-here"
    evening.by(0, members.cover, 1, "easy", {1})
    evening.by(0, members.remove, 2, "easy")
    evening.play(0, "ready")
    evening.do(timers.consent_for_absent, NOBODY)
    assert (evening.sees().view.phase, evening.sees().covered) == ("skills", [1, 2])
    evening.by(1, members.cover, 1, None, NOBODY)
    assert evening.sees().covered == [2]


def test_the_score_counts_the_evenings_matches_but_not_those_stopped():
    evening = Evening("tsumi", guests=1)
    for member, ending in ((1, play.resign), (0, play.stop), (1, play.resign), (0, play.resign)):
        evening.by(0, lobby.start, None)
        assert evening.sees().want_rematch == []
        evening.by(member, ending)
        evening.by(1, lobby.ask_for_rematch)
    room = evening.sees()
    assert [(each.wins, each.played) for each in room.score] == [(2, 3), (1, 3)]
    assert room.want_rematch == [1]


def test_talk_is_said_once_reaches_watchers_and_is_closed_during_the_vote():
    evening = Evening("kemono", guests=2, skill_seconds=0, talk_seconds=0)
    for _ in range(2):
        evening.by(1, talk.chat, "  hello\n all ", "a")
    for text in ("", " ", "x" * 201, "a\u202eb", "\ud800"):
        assert evening.refusal(1, talk.chat, text, "b") == "bad-message"
    evening.by(0, lobby.start, None)
    evening.do(members.join, "Late", "late")
    for _ in range(2):
        evening.by(2, talk.say, "role cow", "a")
    assert evening.refusal(3, talk.say, "role cow") == "no-seat"
    assert [(r.by.id, r.text) for r in evening.sees(3).talk] == [(1, "hello all"), (2, "role cow")]

    evening.wait(30)
    assert evening.sees().silent
    assert evening.refusal(3, talk.chat, "psst", "c") == "silence"
    assert evening.refusal(0, talk.say, "abstain") == "silence"
    evening.wait(60)
    assert evening.by(3, talk.chat, "gg", "c")
    kinds = {entry.kind for entry in evening.record().entries}
    assert kinds == {"step", "say"}
