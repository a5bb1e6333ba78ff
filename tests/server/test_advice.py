from pathlib import Path
from random import Random

from tests.support.servers import Player, play_to_the_end, started, wait_for

RECORDS = Path(__file__).parents[1] / "fixtures" / "v2"


def against_bots(url, game, *bots, **options):
    host = Player.host(url, game, **options)
    for bot in bots:
        host.do("/bots", {"bot": bot})
    host.do("/start", {"first": 0})
    return host


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_hint_is_a_legal_step_and_changes_nothing(url):
    host = against_bots(url, "tsumi", "easy")
    before = host.view()
    assert host.do("/hint", method="GET")["action"] in before["legal"]
    assert host.view() == before


def test_there_is_no_hint_against_a_person_or_for_a_spectator(url):
    first, _ = started(url, "tsumi", 2)
    assert refusal(first.request("GET", "/hint")) == (403, "no-hints")
    watcher = against_bots(url, "tsumi", "easy").invite("Watcher")
    assert refusal(watcher.request("GET", "/hint")) == (409, "no-seat")


def test_the_coach_is_for_tsumi_against_a_bot(url):
    host = against_bots(url, "tsumi", "rank-1")
    assert host.do("/coaching", method="GET")["plan"][0] in host.view()["legal"]
    first, _ = started(url, "tsumi", 2)
    assert refusal(first.request("GET", "/coaching")) == (403, "no-hints")
    kemono = against_bots(url, "kemono", "easy", "easy")
    assert refusal(kemono.request("GET", "/coaching")) == (409, "no-hints")


def test_bots_answer_a_question_and_open_their_minds_only_after_the_reveal(url):
    host = against_bots(url, "kemono", "strong", "honest", "random", skills=["scent", "burrow"])
    host.act("ready")
    wait_for(lambda: "move on" in host.view()["legal"])
    host.do("/statements", {"id": "q", "text": "ask 1"})
    wait_for(lambda: any(r["by"]["id"] == 1 and "role" in r["text"] for r in host.view()["talk"]))
    assert refusal(host.request("GET", "/minds")) == (409, "running")
    play_to_the_end([host], Random(0))
    strong, honest = host.do("/minds", method="GET")
    assert (strong["seat"], len(strong["raccoon"]), honest["lies"]) == (1, 4, [])


def test_a_review_has_a_point_for_each_frame_of_the_replay(url):
    record = (RECORDS / "tsumi-record.json").read_bytes()
    review, replay = (
        Player.http.post(f"{url}/api/{to}", content=record).json() for to in ("reviews", "replays")
    )
    assert len(review["chances"]) == len(replay["frames"])
    assert review["mistakes"]
    for mistake in review["mistakes"]:
        assert replay["frames"][mistake["frame"]]["view"]["actor"] == mistake["seat"]
    place = {key: mistake[key] for key in ("seat", "frame")}
    practice = Player.http.post(f"{url}/api/practice", params=place, content=record).json()
    assert (
        practice["frames"][0]["view"]["board"] == replay["frames"][place["frame"]]["view"]["board"]
    )
    assert {mistake["played"], mistake["better"]} <= set(practice["legal"])


def test_only_a_tsumi_record_is_reviewed(url):
    for body, cause in (
        ((RECORDS / "kemono-record.json").read_bytes(), "only a Tsumi"),
        (b"{", "JSON"),
    ):
        answer = Player.http.post(f"{url}/api/reviews", content=body)
        assert (answer.status_code, cause in answer.json()["error"]) == (422, True)
