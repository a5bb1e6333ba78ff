"""One file holds all that a browser keeps. Add a fixture for a new version; never edit one."""

import json
from pathlib import Path

from tests.support.editing import a_file, open_as_maker
from tests.support.mishaps import on_a_bad_network, until_quiet
from tests.support.owners import Owner

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures" / "browser").glob("backup-*.json"))
PREFIX = "kemonoke:"


def stored(phone):
    everything = phone.page.evaluate("({...localStorage})")
    return {key.removeprefix(PREFIX): json.loads(value) for key, value in everything.items()}


def open_backup(phone):
    phone.visit("?sets")
    phone.page.tap(".backup summary")


def back_up(phone):
    open_backup(phone)
    with phone.page.expect_download() as download:
        phone.page.locator(".backup button").first.tap()
    return download.value.path().read_bytes()


def restore(phone, data):
    open_backup(phone)
    phone.page.set_input_files(".backup [type=file]", a_file("backup.json", data))
    phone.page.locator(".notice.info").wait_for()


def test_another_browser_gets_every_key_of_ours_and_loses_nothing_of_its_own(phone, url):
    aoi, new = phone(), phone()
    mine, other = Owner.copying(url, "kemono", "Old box"), Owner.copying(url, "kemono", "New box")
    open_as_maker(aoi, mine)
    open_as_maker(new, other)
    later = {"kemonoke:later-feature": '{"solved": [1, 2]}', "another-app": '"private"'}
    aoi.page.evaluate("values => void Object.assign(localStorage, values)", later)
    file, own = back_up(aoi), stored(new)["sets"]
    assert FIXTURES[-1].name == f"backup-{json.loads(file)['version']}.json"
    for _ in range(2):
        restore(new, file)
    assert stored(new) == {"sets": own + stored(aoi)["sets"], "later-feature": {"solved": [1, 2]}}
    new.tap("Old box")
    new.button("+ Add").first.wait_for()


def test_the_backup_of_every_version_opens_whole(phone):
    assert FIXTURES
    for fixture in FIXTURES:
        restore(aoi := on_a_bad_network(phone()), fixture.read_bytes())
        until_quiet(aoi)  # An unsaved edit in it is sent.
        assert stored(aoi) == json.loads(fixture.read_bytes())["stored"]
        aoi.sees("わたしのセット", ".game-sets.tsumi")


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(phone):
    good = json.loads(FIXTURES[-1].read_bytes())
    open_backup(aoi := phone("ja"))
    for text, told in (
        (json.dumps(good)[:-9], "途中で切れています"),
        (json.dumps(good | {"version": good["version"] + 1}), "もっと新しい kemonoke"),
        (json.dumps(good | {"stored": good["stored"] | {"decks": [1]}}), "こわれています"),
    ):
        aoi.page.set_input_files(".backup [type=file]", a_file("x.json", text.encode()))
        aoi.sees(told, ".backup")
    assert stored(aoi) == {}
