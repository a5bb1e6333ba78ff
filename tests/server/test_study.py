import json
from random import Random

import pytest

from kemonoke import catalog
from kemonoke.rooms import frames
from tests.support.servers import Player, play_to_the_end, started

http = Player.http


def finished(url, game, players, **options):
    everyone = started(url, game, players, **options)
    link = f"{url}/api/rooms/{everyone[0].room}/matches/1"
    first_views = [player.view()["view"] for player in everyone]
    assert http.get(link).status_code == 409
    play_to_the_end(everyone, Random(0))
    return everyone, first_views, http.get(link).content


def replay(url, record, **query):
    return http.post(f"{url}/api/replays", content=record, params=query)


@pytest.mark.parametrize(("game", "players"), [("kemono", 4), ("tsumi", 2)])
def test_a_replay_shows_each_seat_what_it_was_shown(url, game, players):
    options = {"turn_limit": 12} if game == "tsumi" else {}
    everyone, first_views, record = finished(url, game, players, **options)
    for seat, player in enumerate(everyone):
        shown, room = replay(url, record, seat=seat).json(), player.view()
        assert shown["frames"][0]["view"] == first_views[seat]
        assert (shown["frames"][-1]["view"], shown["result"]) == (room["view"], room["result"])
        events = [event for frame in shown["frames"] for event in frame["events"]]
        assert events[room["events_from"] :] == room["events"]

    face_up = replay(url, record).json()["frames"][0]["view"]
    if game == "kemono":
        assert face_up["reveal"]["hands"] == [view["hand"] for view in first_views]
    else:
        assert face_up["sides"] == [view["sides"][n] for n, view in enumerate(first_views)]


def test_a_long_replay_comes_in_pages(url, monkeypatch):
    *_, record = finished(url, "tsumi", 2, turn_limit=6)
    whole = replay(url, record).json()["frames"]
    monkeypatch.setattr(frames, "FRAMES_A_PAGE", len(whole) - 2)
    first, second = (replay(url, record, start=at).json() for at in (0, len(whole) - 2))
    assert (first["more"], second["more"]) == (True, False)
    assert first["frames"] + second["frames"] == whole


def test_a_record_is_read_however_it_was_saved_and_a_bad_one_is_told_its_fault(url):
    *_, record = finished(url, "kemono", 3)
    data = json.loads(record)
    assert replay(url, record.decode().encode("utf-16")).status_code == 200
    odd_names = json.dumps(data | {"players": ["\ud800", "x" * 99, "👩\u200d👧"]})
    assert replay(url, odd_names).json()["players"] == ["?", "x" * 60, "👩\u200d👧"]
    for body, query, cause in (
        (record[:-9], {}, "not a whole JSON file"),
        (json.dumps(data | {"version": 99}), {}, "upgrade kemonoke"),
        (json.dumps(data | {"entries": data["entries"][1:]}), {}, "entry "),
        (b"\x89PNG\0\xff\x81", {}, "not a kemonoke record"),
        (record, {"seat": 3}, "3 is no seat"),
        (b" " * 20_000_001, {}, "at most 20000000 bytes"),
    ):
        answer = replay(url, body, **query)
        assert (answer.is_client_error, cause in answer.json()["error"]) == (True, True)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_lesson_is_a_legal_game_that_the_learner_wins_with_a_word_before_each_step(url, game):
    lesson = http.get(f"{url}/api/games/{game}/lesson").json()
    assert (0 in lesson["result"]["winners"], lesson["ending"]) == (True, "played")
    for cue in (frame["cue"] for frame in lesson["frames"]):
        assert cue["coach"] or not (cue["step"] or cue["statement"])
        if cue["hints"] and cue["hints"]["suggested"]:
            assert cue["hints"]["suggested"] == [cue["step"]]


def test_real_cards_get_their_timers_and_a_judge(url):
    options = http.get(f"{url}/api/games/kemono?players=6").json()["options"]
    assert (options["skill_seconds"], options["talk_seconds"]) == (480, 120)
    assert http.get(f"{url}/api/games/kemono?players=8").status_code == 422

    ring = {"hands": [["cow-rock"], ["raccoon-rock"], ["citizen-rock"]], "votes": [1, 2, 0]}
    for ring_counts_cows, captured in ((False, [0, 2]), (True, [])):
        answer = http.post(f"{url}/api/judge", json=ring | {"ring_counts_cows": ring_counts_cows})
        assert answer.json()["verdict"]["captured"] == captured
    answer = http.post(f"{url}/api/judge", json=ring | {"hands": [["fennec"]] * 3})
    assert "3 copies of fennec" in answer.json()["error"]
