import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kemonoke.core.errors import RateLimited
from kemonoke.rooms.credentials import CODE_LENGTH, CODE_LETTERS
from kemonoke.server import rate_limiter
from kemonoke.server.limits import Limits
from tests.support.servers import Player, serving, started, wait_for
from tests.support.sockets import open_socket

http = Player.http


@pytest.fixture
def limited(tmp_path):
    with ExitStack() as servers:
        yield lambda **limits: servers.enter_context(serving(tmp_path, limits=Limits(**limits)))


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_rate_limit_allows_its_burst_and_then_its_rate(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rate_limiter, "time", type("Time", (), {"monotonic": lambda: now[0]}))
    rate = rate_limiter.RateLimit("tries", 6, every=60, burst=30)
    for _ in range(3):
        rate.spend("a")
    with pytest.raises(RateLimited, match="too many tries; try again in 10 s"):
        rate.spend("a")
    rate.spend("b")
    now[0] = 10
    rate.prune()
    rate.spend("a")
    with pytest.raises(RateLimited):
        rate.spend("a")


def test_a_code_is_unambiguous_and_read_in_any_case_or_width(url):
    assert (CODE_LENGTH, set(CODE_LETTERS) & set("0O1IL2Z5S8B")) == (6, set())
    code = Player.host(url, "tsumi").room
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (code.lower(), wide, f"{code[:3]}-{code[3:]} "):
        assert http.get(f"{url}/api/rooms/{typed}").json()["room"] == code


def test_wrong_codes_are_slowed_in_every_way_of_trying_them_and_members_play_on(limited):
    url = limited(wrong_codes_a_minute=1)
    first, _ = started(url, "tsumi", 2)
    guesses = [
        http.get(f"{url}/api/rooms/CCCCC{n}", headers={"X-Forwarded-For": f"10.0.0.{n}"})
        for n in range(6)
    ]
    assert [guess.status_code for guess in guesses] == [404] * 5 + [429]
    assert 0 < int(guesses[-1].headers["Retry-After"]) <= 60

    for code in (first.room, "CCCCCC"):
        stranger = Player(url, code, "a wrong token")
        assert refusal(http.get(f"{url}/api/rooms/{code}")) == (429, "too-many")
        assert refusal(stranger.request("GET", "/view")) == (429, "too-many")
        with open_socket(stranger) as connection:
            assert connection.next()["code"] == "too-many"
    first.act("end")
    assert first.request("GET", "/cards").status_code == 200


def test_a_flood_from_one_member_holds_up_nobody_else(limited):
    first, second = started(limited(requests_a_second=1, talk_a_minute=4), "tsumi", 2)
    chats = [second.request("POST", "/chat", {"id": str(n), "text": "hi"}) for n in range(3)]
    assert [chat.status_code for chat in chats] == [200, 200, 429]
    with open_socket(second) as connection, suppress(ConnectionClosed):
        for _ in range(20):
            connection.send(type="ping")
        wait_for(lambda: connection.next().get("code") == "too-many")
    wait_for(lambda: second.request("GET", "/view").status_code == 429)
    first.act("end")


def test_rooms_members_names_and_chat_have_their_limits(limited):
    url = limited(rooms=2, members=2, name_characters=5, chat_characters=3)
    host = Player.host(url, "tsumi")
    assert refusal(host.request("POST", "/join", {"name": "Sixsix"})) == (422, "long-name")
    host.invite("Five5")
    assert refusal(host.request("POST", "/join", {"name": "Late"})) == (409, "room-full")
    host.do("/members/1/watching", {"watching": True}, "PUT")
    assert refusal(host.request("POST", "/bots")) == (409, "room-full")
    assert refusal(host.request("POST", "/chat", {"id": "1", "text": "four"})) == (
        422,
        "bad-message",
    )
    Player.host(url, "tsumi")
    answer = http.post(f"{url}/api/rooms", json={"game": "tsumi", "name": "Third"})
    assert (answer.status_code, "too many rooms" in answer.text) == (429, True)


def test_one_address_opens_only_so_many_rooms(limited):
    url = limited(new_rooms_an_hour=1)
    Player.host(url, "tsumi")
    assert (
        "too many new rooms"
        in http.post(f"{url}/api/rooms", json={"game": "tsumi", "name": "x"}).text
    )


def test_a_full_log_lets_the_match_in_hand_go_on_and_end(limited):
    first, second = started(limited(entries=10), "tsumi", 2)
    assert refusal(first.request("POST", "/chat", {"id": "1", "text": "hi"})) == (409, "log-full")
    first.act("end")
    second.do("/resign")
    assert refusal(first.request("POST", "/start")) == (409, "log-full")


def test_sockets_are_limited_for_a_member_and_for_the_server(limited):
    first, second = started(limited(sockets=3, member_sockets=2), "tsumi", 2)
    with ExitStack() as held:

        def opened(player):
            signed = {"Authorization": f"Bearer {player.token}"}
            return (
                held.enter_context(open_socket(player, additional_headers=signed))
                .next()
                .get("error", "")
            )

        assert (opened(first), opened(first)) == ("", "")
        assert "sockets for one member" in opened(first)
        wait_for(lambda: opened(second) == "")
        assert "sockets on this server" in opened(second)


def test_bodies_and_messages_are_limited_in_size_and_depth(limited):
    first, _ = started(limited(body_bytes=1000, nesting=10), "tsumi", 2)
    rooms = f"{first.url}/api/rooms"
    assert refusal(http.post(rooms, content=b" " * 1001)) == (413, "too-large")
    assert refusal(http.post(rooms, content=iter([b" " * 600] * 2))) == (413, "too-large")
    assert refusal(http.post(rooms, content=b"[" * 11)) == (422, "too-deep")
    first.do("/chat", {"id": '\\"', "text": "[{" * 20})
    with open_socket(first) as connection:
        connection.next()
        connection.connection.send("[" * 11)
        assert connection.next()["code"] == "too-deep"
        connection.connection.send(" " * 1001)
        with pytest.raises(ConnectionClosed, match="1009"):
            connection.next()


def connected(url):
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.settimeout(20)
    raw.connect(("127.0.0.1", urlsplit(url).port))
    return raw


def test_a_body_that_stops_coming_is_given_up_on(limited):
    with connected(limited(stall_seconds=0.2)) as raw:
        raw.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        assert raw.recv(99).startswith(b"HTTP/1.1 408")


def test_a_client_that_stops_reading_is_dropped_while_the_others_play(limited):
    url = limited(stall_seconds=0.3, member_sockets=1, requests_a_second=10**6)
    first, second = started(url, "tsumi", 2)
    opening = (
        f"GET /api/rooms/{first.room}/live HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        f"Authorization: Bearer {second.token}\r\n\r\n"
    )
    # Each of these is answered by a refusal that repeats its long id.
    message = json.dumps({"type": "act", "id": "x" * 200, "action": "end"}).encode()
    frame = b"\x81\xfe" + len(message).to_bytes(2) + bytes(4) + message
    with connected(url) as raw, open_socket(first) as attentive:
        raw.sendall(opening.encode())
        assert raw.recv(12) == b"HTTP/1.1 101"

        def flood():
            while True:
                raw.sendall(frame * 500)
                attentive.drain()

        with pytest.raises(ConnectionError):
            flood()
        first.act("end")
        assert json.loads(attentive.drain()[-1])["room"]["view"]["turn"] == 2
    with open_socket(second) as again:
        assert again.next()["type"] == "room"


def test_only_our_own_pages_may_open_a_socket(tmp_path):
    with serving(tmp_path, public_url="https://club.test/games/") as url:
        player = Player.host(url, "tsumi")
        for origin in (url, "https://club.test"):
            with open_socket(player, origin=origin) as connection:
                assert connection.next()["type"] == "room"
        for origin in ("https://other.test", "null", "", f"{url}0", "https://club.test.other.test"):
            with pytest.raises(InvalidStatus, match="403"), open_socket(player, origin=origin):
                pass


def test_every_answer_has_a_strict_policy(url):
    for path in ("/", "/healthz", "/api/rooms/x", "/nothing"):
        headers = http.get(url + path).headers
        policy = headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert ("unsafe" in policy, "*" in policy, "frame-ancestors 'none'" in policy) == (
            False,
            False,
            True,
        )
        assert (headers["x-content-type-options"], headers["cache-control"]) == (
            "nosniff",
            "no-store",
        )
    odd_host = http.get(url, headers={"Host": "x; script-src *"})
    assert "*" not in odd_host.headers["content-security-policy"]


HOSTS_OWN = (
    *(
        ("POST", path, {})
        for path in ("/start", "/bots", "/pause", "/resume", "/add-time", "/stop")
    ),
    ("PATCH", "/options", {"turn_limit": 5}),
    ("PUT", "/lock", {"locked": True}),
    ("PUT", "/keep", {"days": 1}),
    ("PUT", "/host", {"member": 1}),
    ("PUT", "/members/0/watching", {"watching": True}),
    ("PUT", "/members/0/deck", {"deck": "king-rush"}),
    ("PUT", "/members/0/cover", {}),
    ("DELETE", "/members/0/cover", None),
    ("DELETE", "/members/0", None),
)


@pytest.mark.parametrize(("method", "path", "body"), HOSTS_OWN)
def test_the_server_checks_what_only_a_host_may_do(url, method, path, body):
    host, guest = started(url, "tsumi", 2)
    of_another_room = Player(url, host.room, Player.host(url, "tsumi").token)
    before = host.view()
    assert refusal(guest.request(method, path, body)) == (403, "host-only")
    assert refusal(of_another_room.request(method, path, body)) == (401, "bad-token")
    assert host.view() == before
