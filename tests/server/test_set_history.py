"""Saving by field, undoing and restoring, through the routes."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.commands import output
from tests.support.owners import Owner
from tests.support.pictures import picture
from tests.support.servers import flags_for, serving, sql, wait_for

DAY_SECONDS = 24 * 3600


def test_every_kind_of_change_is_undone_after_a_restart(place):
    with serving(place) as url:
        mine = Owner.copying(url, "tsumi")
        kappa, pages = mine.card("tiles", "kappa"), []
        for change in (
            lambda: mine.do("PATCH", json={"name": "Ours"}),
            lambda: mine.patch("tiles", kappa, name="川太郎"),
            lambda: mine.add_picture("tiles", "suiko", picture()),
            lambda: mine.do("PUT", "/cards/tiles", json=kappa | {"id": "new"}),
            lambda: mine.do("DELETE", "/cards/tiles/kappa"),
            lambda: mine.do("DELETE", "/cards/decks/giants"),
            lambda: mine.do("PUT", "/file", content="id,kind,name\nk,king,王"),
        ):
            pages.append(mine.do("GET"))
            change()
    with serving(place) as mine.url:
        for change, page in zip(mine.changes(), reversed(pages), strict=True):
            mine.undo(change)
            assert mine.do("GET") == page


def test_devices_that_edit_one_card_at_once_lose_no_field_and_no_change(url):
    mine = Owner.copying(url, "tsumi")
    kappa = mine.card("tiles", "kappa")
    new = {"name_en": "Imp", "printed": "text", "level": 7, "steps": 4, "tribe": "eerie"}
    with ThreadPoolExecutor(len(new)) as devices:
        list(devices.map(lambda name: mine.patch("tiles", kappa, **{name: new[name]}), new))
    assert mine.card("tiles", "kappa") == kappa | new
    for change in mine.changes():
        mine.undo(change)
    assert mine.card("tiles", "kappa") == kappa


def test_a_conflict_is_answered_with_the_other_version(url):
    mine = Owner.copying(url, "kemono")
    scent = mine.card("skills", "scent")
    mine.patch("skills", scent, printed="first")
    answer = mine.patch("skills", scent, printed="second")
    assert (answer["conflicts"], answer["card"]["printed"]) == (["printed"], "first")
    [listed] = mine.changes()
    assert listed["cards"][0]["fields"] == [{"ja": "原文", "en": "printed"}]


def test_showing_a_new_card_stores_nothing(url):
    mine = Owner.copying(url, "tsumi")
    before, start = mine.do("GET"), mine.card("tiles", "kappa") | {"id": "new"}
    shown = mine.do("PATCH", "/cards/tiles/new", json={"old": {}, "new": {}, "start": start})
    assert (shown["face"]["id"], mine.do("GET"), mine.changes()) == ("new", before, [])


def test_a_deleted_set_is_gone_for_all_but_its_maker_who_can_restore_it(url):
    mine, other = Owner.copying(url, "tsumi"), Owner.copying(url, "tsumi")
    mine.edit("tiles", "kappa", level=5)
    before = mine.do("GET"), mine.changes()
    mine.do("DELETE")
    for method, path in (("GET", ""), ("GET", "/changes"), ("POST", "/restore")):
        assert mine.request(method, path, other.token).status_code == 404
    assert mine.do("GET", "/changes")["deleted"]
    for _ in range(2):
        mine.do("POST", "/restore")
    assert (mine.do("GET"), mine.changes()) == before


def test_a_set_that_the_host_removed_cannot_be_restored(tmp_path):
    with serving(tmp_path) as url:
        mine = Owner.copying(url, "tsumi")
        mine.edit("tiles", "kappa", level=5)
        mine.do("DELETE")
        output("remove", "set", mine.set, *flags_for(tmp_path))
        assert mine.request("POST", "/restore").status_code == 404
    assert sql(tmp_path, "SELECT kind FROM shelf") == []


def test_what_can_be_brought_back_keeps_its_pictures_for_thirty_days(tmp_path):
    with serving(tmp_path) as url:
        edited, deleted = Owner.copying(url, "tsumi"), Owner.copying(url, "tsumi")
        kept = [
            owner.add_picture("tiles", "kappa", picture(colour=colour))
            for owner, colour in ((edited, "red"), (deleted, "blue"))
        ]
        unused = edited.do("POST", "/pictures", content=picture(colour="green"))["name"]
        edited.edit("tiles", "kappa", picture=None)
        deleted.do("DELETE")

    def pictures():
        return {name for (name,) in sql(tmp_path, "SELECT name FROM shelf WHERE kind = 'picture'")}

    sql(tmp_path, "UPDATE shelf SET stored_at = stored_at - ?", 29 * DAY_SECONDS)
    with serving(tmp_path):
        wait_for(lambda: unused not in pictures())
    assert pictures() == set(kept)
    sql(tmp_path, "UPDATE shelf SET stored_at = stored_at - ?", 8 * DAY_SECONDS)
    with serving(tmp_path):
        wait_for(lambda: not pictures())
    assert sql(tmp_path, "SELECT kind, name FROM shelf") == [("set", edited.set)]
