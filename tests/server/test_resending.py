"""A request may be sent twice, and a seat goes back to its owner, over HTTP and the socket."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.servers import Player, serving, wait_for
from tests.support.sockets import open_socket

OWN_TOKEN = "made-by-the-page-0123456789abcdef"


def test_a_request_with_an_idempotency_key_acts_once(url):
    host = Player.host(url, "kemono")
    for key in ("first", "first", "second"):
        headers = {"Authorization": f"Bearer {host.token}", "Idempotency-Key": key}
        assert host.http.post(f"{url}/api/rooms/{host.room}/bots", headers=headers).is_success
    assert [member["bot"] for member in host.view()["members"]] == [None, "easy", "easy"]


def test_a_join_with_its_own_token_takes_one_seat_even_if_the_room_is_locked_meanwhile(url):
    host = Player.host(url, "kemono")
    for _ in range(2):
        assert host.do("/join", {"name": "Ben", "token": OWN_TOKEN})["token"] == OWN_TOKEN
        host.do("/lock", {"locked": True}, "PUT")
    room = Player(url, host.room, OWN_TOKEN).view()
    assert (room["you"], len(room["members"])) == (1, 2)


def test_a_claim_with_its_own_token_is_made_once(url):
    host = Player.host(url, "kemono")
    numbers = [host.do("/claims", {"member": 0, "token": OWN_TOKEN})["number"] for _ in range(2)]
    assert numbers == [1, 1]


def test_a_token_that_could_be_guessed_is_refused(url):
    answer = Player.host(url, "kemono").request("POST", "/join", {"name": "Ben", "token": "ben"})
    assert (answer.status_code, answer.json()["error"][:5]) == (422, "token")


def test_a_socket_that_a_guest_let_in_is_closed_when_the_owner_is_back(tmp_path):
    with serving(tmp_path, away_seconds=0.5) as url:
        owner = Player.host(url, "kemono")
        guest = owner.invite("Guest")
        other = Player(url, owner.room, guest.do("/claims", {"member": 0})["token"])
        wait_for(lambda: guest.request("POST", "/claims/1", {"granted": True}).is_success)
        with open_socket(other) as socket:
            assert socket.next()["room"]["you"] == 0
            owner.view()
            assert socket.next()["code"] == "claim-pending"
            with pytest.raises(ConnectionClosed):
                socket.next()
        assert other.do("/claim", method="GET")["status"] == "suspended"
        assert guest.request("POST", "/claims/1", {"granted": True}).status_code == 409
        owner.do("/claims/1", {"granted": True})
        assert other.view()["you"] == 0
