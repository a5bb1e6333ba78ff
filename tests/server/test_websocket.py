import json
from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.servers import Player, play_to_the_end, serving, started, wait_for
from tests.support.sockets import open_socket
from tests.support.tsumi import LIGHT_DECK


def test_it_pushes_views_with_only_the_new_events_and_takes_actions(url):
    first, second = started(url, "tsumi", 2)
    with open_socket(first) as mine, open_socket(second) as theirs:
        assert mine.next() == {"type": "room", "room": first.view()}
        earlier = theirs.next()["room"]["events"]
        mine.send(type="act", id="1", action="end")
        assert {mine.next()["type"], mine.next()["type"]} == {"done", "room"}
        room = theirs.next()["room"]
        assert [event["kind"] for event in room["events"]] == ["turn", "draw", "draw"]
        assert (room["events_from"], room["view"]) == (len(earlier), second.view()["view"])


def pushes_of_a_match(url, game, seats, **form):
    """The first snapshot, and then the later pushes: whole, and in the given form."""
    players = started(url, game, seats, **({"turn_limit": 4} if game == "tsumi" else {}))
    with open_socket(players[0]) as whole, open_socket(players[0], **form) as other:
        whole.drain(), (room := json.loads(other.drain()[0])["room"])
        players[1].do("/chat", {"id": "1", "text": "hello"})
        play_to_the_end(players, Random(0))
        return room, *(list(map(json.loads, each.drain())) for each in (whole, other))


@pytest.mark.parametrize(("game", "seats"), [("kemono", 3), ("tsumi", 2)])
def test_brief_pushes_add_up_to_the_whole_ones(url, game, seats):
    room, wholes, briefs = pushes_of_a_match(url, game, seats, brief=True)
    for expected, push in zip(wholes, briefs, strict=True):
        news = push["room"]
        if push["type"] == "step" and game == "kemono":
            news["view"]["history"][:0] = room["view"]["history"]
        room |= news
        assert room | {"clock": None} == expected["room"] | {"clock": None}
    assert {push["type"] for push in briefs[:-1]} == {"step"}
    assert "members" not in briefs[0]["room"]


@pytest.mark.parametrize(("game", "seats"), [("kemono", 3), ("tsumi", 2)])
def test_patches_add_up_to_the_whole_pushes_and_repeat_nothing_of_the_view(url, game, seats):
    room, wholes, pushes = pushes_of_a_match(url, game, seats, patches=True)
    assert {push["type"] for push in pushes[:-1]} == {"patch"}
    for expected, push in zip(wholes[:-1], pushes[:-1], strict=True):
        changes = push["room"]["view"]
        if "history" in changes:
            changes["history"][:0] = room["view"]["history"]
        assert all(value != room["view"][name] for name, value in changes.items())
        room |= push["room"] | {"view": room["view"] | changes}
        assert room | {"clock": None} == expected["room"] | {"clock": None}


def test_an_action_is_answered_once_in_its_patch_or_else_alone(url):
    first, second = started(url, "tsumi", 2)
    with open_socket(first, patches=True) as mine, open_socket(second, patches=True) as theirs:
        mine.drain(), theirs.drain()
        mine.send(type="act", id="1", action="end")
        assert [json.loads(text)["done"] for text in mine.drain() + theirs.drain()] == ["1", None]
        mine.send(type="act", id="1", action="end")
        assert list(map(json.loads, mine.drain())) == [{"type": "done", "id": "1"}]


def test_actions_sent_together_are_each_answered_in_their_own_patch(url):
    players = started(url, "kemono", 7)
    with ExitStack() as stack:
        sockets = [stack.enter_context(open_socket(each, patches=True)) for each in players]
        seats = [json.loads(socket.drain()[0])["room"]["seat"] for socket in sockets]
        for socket in sockets:
            socket.send(type="act", id="1", action="ready")
        for seat, socket in zip(seats, sockets, strict=True):
            [answer] = [push for push in map(json.loads, socket.drain()) if push["done"]]
            assert [event["actor"] for event in answer["room"]["view"]["history"]] == [seat]


def test_a_script_may_send_its_token_as_a_header(url):
    host = Player.host(url, "kemono")
    with open_socket(host, additional_headers={"Authorization": f"Bearer {host.token}"}) as socket:
        assert socket.next()["room"]["you"] == 0


def test_a_bad_message_is_refused_and_the_socket_goes_on(url):
    _, second = started(url, "tsumi", 2)
    with open_socket(second) as socket:
        socket.next()
        socket.send(type="act", id="1", action="end")
        assert socket.next() | {"error": ""} == {
            "type": "refused",
            "id": "1",
            "code": "illegal",
            "error": "",
        }
        for junk in ("{", b"\xff", "[]", '{"type": "act"}'):
            socket.connection.send(junk)
            assert socket.next()["code"] == "bad-input"
        socket.send(type="ping")
        assert socket.next() == {"type": "pong", "away": []}


def test_a_wrong_token_is_shut_out_and_so_is_a_member_who_is_removed(url):
    host = Player.host(url, "kemono")
    guest = host.invite("Guest")
    with open_socket(Player(url, host.room, "wrong")) as wrong, open_socket(guest) as removed:
        removed.next()
        host.do("/members/1", method="DELETE")
        for socket in (wrong, removed):
            assert socket.next()["code"] == "bad-token"
            with pytest.raises(ConnectionClosed):
                socket.next()


def test_a_player_who_closes_their_socket_counts_as_consenting(tmp_path):
    with serving(tmp_path, absent_seconds=1) as url:
        seats = started(url, "kemono", 3, timed=False)
        with open_socket(seats[0]), open_socket(seats[1]):
            with open_socket(seats[2]) as leaving:
                leaving.drain()
                seats[0].act("ready")
                seats[1].act("ready")
                assert seats[0].view()["view"]["phase"] == "ready"
            assert wait_for(lambda: seats[0].view()["view"]["phase"] == "skills")


def test_a_changed_ballot_sends_the_others_nothing(url):
    seats = started(url, "kemono", 3, skill_seconds=0, talk_seconds=0)
    for player in seats:
        player.act("ready")
    seats[0].act("vote 1")
    with open_socket(seats[1]) as socket:
        socket.next()
        seats[0].act("vote 2")
        seats[2].act("abstain")
        assert socket.next()["room"]["view"]["players"][2]["voted"]


def test_no_card_but_ones_own_is_sent_before_the_reveal(url):
    seats = started(url, "kemono", 5)
    watcher = seats[0].invite("Late")
    for player, cards_seen in ((seats[0], 2), (watcher, 0)):
        with open_socket(player) as socket:
            room = socket.next()["room"]
        deck = set(room["view"].pop("deck") + room["options"].pop("deck"))
        named = {
            card
            for card in deck
            if f'"{card}"' in json.dumps(room | {"view": room["view"] | {"identity": None}})
        }
        assert named == set(room["view"]["hand"])
        assert len(room["view"]["hand"]) == cards_seen


def test_a_take_back_sends_the_events_afresh_and_talk_is_sent_once(url):
    first, second = started(url, "tsumi", 2, decks=[LIGHT_DECK] * 2)
    with open_socket(second) as socket:
        before = socket.next()["room"]
        first.act(first.view()["legal"][1])
        assert [event["kind"] for event in socket.next()["room"]["events"]] == ["deploy"]
        first.do("/take-back", {"id": "back"})
        assert socket.next()["room"] == before
        for text in ("one", "two"):
            first.do("/chat", {"id": text, "text": text})
            assert [remark["text"] for remark in socket.next()["room"]["talk"]] == [text]


def test_a_pong_tells_who_is_away_and_a_bot_then_plays_for_them(tmp_path):
    with serving(tmp_path, away_seconds=0.2) as url:
        host, guest = started(url, "tsumi", 2)
        host.act("end")
        with open_socket(host) as socket:
            socket.next()
            wait_for(lambda: socket.send(type="ping") or socket.next()["away"] == [1])
        host.do("/members/1/cover", method="PUT")
        wait_for(lambda: host.view()["view"]["turn"] == 3)
        guest.do("/members/1/cover", method="DELETE")
        assert guest.view()["covered"] == []
