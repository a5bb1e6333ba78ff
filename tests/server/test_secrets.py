"""Two games that differ only in what a seat has not seen send that seat the same bytes."""

import logging
import re
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from random import Random
from threading import current_thread

import pytest

from kemonoke import CHANCE, catalog
from kemonoke.core.game import draw_outcome
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.kemono.rules.state import KemonoState
from kemonoke.rooms.requests import play
from kemonoke.server.ops.logs import TextLines
from tests.support.bots import note_and_hurry
from tests.support.servers import Player, play_to_the_end, serving, started, wait_for
from tests.support.sockets import open_socket
from tests.support.twins import kemono_twins, tsumi_twins

READS = ("", "/view", "/cards", "/record", "/matches/1")


def everything_sent(url, monkeypatch, game, steps):
    """To seat 0 and to a spectator: pushes, first syncs, every read, and refusals."""
    chance = iter(game.parse_action(step) for actor, step in steps if actor == CHANCE)

    def scripted(outcomes, rng):
        """The tests' shared server is in this process too, and its rooms' timers may draw."""
        return next(chance) if current_thread().name == url else draw_outcome(outcomes, rng)

    monkeypatch.setattr(play, "draw_outcome", scripted)
    options = {
        name: value for name, value in game.options.items() if name not in ("timed", "players")
    }
    players = started(url, game.name, game.seats, **options)
    watchers, rng, sent = (players[0], players[0].invite("Watcher")), Random(0), []
    # The last steps of the pair may lead on to chance that it does not list.
    last = max(at for at, (actor, _) in enumerate(steps) if actor != CHANCE)
    with ExitStack() as sockets:
        listeners = [
            sockets.enter_context(open_socket(each, **form))
            for each in watchers
            for form in ({}, {"brief": True}, {"patches": True})
        ]
        for number, (actor, step) in enumerate(steps[:last]):
            if actor == CHANCE:
                continue
            sent += (text for listener in listeners for text in listener.drain())
            legal = players[0].view()["legal"]
            probes = (game.action_text(rng.randrange(game.action_count)) for _ in range(4))
            for probe in (probe for probe in probes if probe not in legal):
                sent.append(players[0].send(probe).text)
            for each in watchers if number % 4 == 0 else ():
                sent += (each.request("GET", path).text for path in READS)
                with open_socket(each) as reconnected:
                    sent.append(reconnected.connection.recv())
            players[actor].act(step)
        sent += (text for listener in listeners for text in listener.drain())
    return [re.sub(r'"left":[\d.]+', "", text).replace(players[0].room, "ROOM") for text in sent]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("twins", [lambda rng: kemono_twins(rng, timed=False), tsumi_twins])
def test_twins_send_the_same_bytes(tmp_path, monkeypatch, twins, seed):
    one, other = twins(Random(seed))
    assert (one[0].options, one[1]) != (other[0].options, other[1])
    with serving(tmp_path) as url:
        sent = everything_sent(url, monkeypatch, *one)
        assert sent == everything_sent(url, monkeypatch, *other)
    assert len(sent) > 50


def test_the_comparison_notices_a_leak(tmp_path, monkeypatch):
    monkeypatch.setattr(
        KemonoState,
        "hints",
        lambda state, _: (
            state.zones.piles["left"] + state.zones.piles[1] + tuple(state.ballots.values())
        ),
    )
    one, other = kemono_twins(Random(0), timed=False)
    with serving(tmp_path) as url:
        assert everything_sent(url, monkeypatch, *one) != everything_sent(url, monkeypatch, *other)


def test_a_card_has_no_id_and_a_hand_no_order_to_follow(url):
    players = started(url, "kemono", 7)
    for player in players:
        player.act("ready")
    players[0].act("use snatch 1")
    for view in (player.view()["view"] for player in players):
        assert view["hand"] == sorted(view["hand"])
        assert {event.get("card") for event in view["history"]} <= {None, *view["deck"]}


def test_a_bots_pause_is_chosen_from_what_a_spectator_sees(tmp_path, monkeypatch):
    seen = []
    watched = replace(KEMONO.bots, pause=partial(note_and_hurry, seen))
    monkeypatch.setitem(catalog.GAMES, "kemono", replace(KEMONO, bots=watched))
    with serving(tmp_path) as url:
        host = Player.host(url, "kemono")
        for path in ("/bots", "/bots", "/start"):
            host.do(path)
        play_to_the_end([host], Random(0))
    assert {(view.seat, view.hand) for view in seen} == {(None, ())}


def test_logs_hold_no_token_and_no_card_even_when_an_error_does(tmp_path, monkeypatch, caplog):
    caplog.handler.setFormatter(TextLines())
    caplog.set_level(logging.DEBUG, "kemonoke")
    caplog.set_level(logging.INFO, "uvicorn.error")
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    with serving(tmp_path) as url:
        players = started(url, "kemono", 3, skill_seconds=1)

        def blurt(state, *_):
            raise RuntimeError(state.zones.piles, players[0].token)

        for player in players:
            player.act("ready")
        with open_socket(players[0]) as socket:
            socket.next()
            monkeypatch.setattr(KemonoState, "apply", blurt)
            answer = players[0].send("move on")
            socket.send(type="act", id="x", action="move on")
            answers = answer.text + str(socket.next())
        wait_for(lambda: f"its clock room={players[0].room}: RuntimeError\n" in caplog.text)
    assert answer.status_code == 500
    assert caplog.text.count("failed: RuntimeError\n") == 2
    assert not re.search(f"citizen|raccoon|cow-|{players[0].token}", caplog.text + answers)
