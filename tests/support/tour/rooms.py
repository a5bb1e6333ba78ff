"""The lobby, devices, tables and tournaments."""

from kemonoke.rooms.requests import members, tables
from tests.support.local_room import LocalRoom
from tests.support.prepared import store_room
from tests.support.servers import Player
from tests.support.tour.common import NAMES, open_dialog, unfold


def lobbies(phone, url, _):
    page = phone.page
    phone.visit()
    page.locator(".cover").first.wait_for()
    yield "home"
    yield from open_dialog(phone, ".top .tool", "settings")
    phone.visit("?room=NOROOM")
    page.locator("main .panel").wait_for()
    yield "no-room"
    for game in ("kemono", "tsumi"):
        host = Player.host(url, game, NAMES[1])
        phone.visit(f"?room={host.room}")
        page.tap("summary")
        yield f"{game}-entrance"
        phone.join(host.room, NAMES[0])
        page.locator(".members").wait_for()
        yield f"{game}-lobby-guest"
        page.locator(".top .tool").first.tap()
        page.locator(".rule-page").wait_for()
        yield f"{game}-rule-page"
        page.tap(".other-form")
        page.locator(".rules:not(:empty)").wait_for()
        yield f"{game}-rules"
        phone.close_dialog()
        host.do("/host", {"member": 1}, "PUT")
        page.locator(".dock .primary").wait_for()
        if game == "kemono":
            page.locator(".adding button").first.tap()
            page.locator(".members li").nth(2).wait_for()
            yield from open_dialog(phone, ".adding .wide", "companion")
            page.locator(".members button").first.tap()
            yield "member"
            page.locator("dialog button").last.tap()
            page.locator("dialog .confirm").wait_for()
            yield "confirm"
            page.evaluate("history.back()")
            page.locator("dialog .confirm").wait_for(state="detached")
            phone.close_dialog()
            yield from open_dialog(phone, ".invitation .tool:nth-child(2)", "tv-link")
        unfold(phone)
        yield f"{game}-lobby-host"
    phone.page.evaluate("localStorage.removeItem('kemonoke:rooms')")
    page.reload()
    page.tap("summary")
    page.locator("details button").first.tap()
    page.locator("main [role=status]").wait_for()
    yield "claim"


def devices(phone, url, _):
    page, owner = phone.page, Player.host(url, "tsumi", NAMES[0])
    owner.invite(NAMES[1])
    phone.visit(f"?room={owner.room}")
    page.tap("summary")
    yield "seats-to-claim"
    page.locator("details button").first.tap()
    page.locator("main [role=status]").wait_for()
    yield "claim"
    phone.come_back_to(owner.room, "tsumi", owner.token)
    page.locator(".banner button").first.wait_for()
    yield "claim-to-answer"
    page.locator(".banner button").first.tap()
    page.locator(".banner").wait_for(state="detached")
    page.locator(".members button").first.tap()
    page.locator(".devices").wait_for()
    yield "devices"
    page.locator(".devices button").first.tap()
    yield "signing-out"


def evening(phone, url, folder):
    page, host = phone.page, Player.host(url, "tsumi", NAMES[0])
    for name in NAMES[1:5]:
        host.invite(name)
    phone.come_back_to(host.room, "tsumi", host.token)
    page.tap(".crowd .pick")
    page.locator("dialog .choice").last.tap()
    yield "pick-players"
    phone.close_dialog()
    page.tap(".crowd .wide")
    page.locator(".formats button").last.tap()
    yield "hold-tournament"

    for form in ("knockout", "swiss"):
        local = LocalRoom("tsumi", guests=6, names=NAMES)
        local.by(0, members.watch, 0, True)
        local.by(0, tables.start_tournament, form)
        [(drawer, _), (rival, _), *_] = (table.members for table in local.sees().tables)
        local.by(0, tables.decide, drawer, False)
        phone.come_back_to(code := store_room(folder, local.log), "tsumi", "0")
        page.locator(".table-list").wait_for()
        yield form
    yield from open_dialog(phone, ".settle", "settle-game")
    page.locator(".visit").last.tap()
    page.locator(".board").wait_for()
    page.locator(".board-effects").wait_for(state="detached")
    yield "watching-a-table"
    page.tap(".banner button")
    page.locator(".table-list").wait_for()
    for path, body in (("decisions", {"member": rival, "result": "win"}), ("stop", None)):
        Player(url, code, "0").do(f"/tournament/{path}", body)
    page.locator(".podium").wait_for()
    page.tap(".records summary")
    page.locator(".evening").wait_for()
    yield "podium"
    local = LocalRoom("tsumi", guests=3, names=NAMES)
    local.by(0, tables.start_tournament, "swiss")
    phone.visit(f"?room={store_room(folder, local.log)}&tv")
    page.tap(".entrance .primary")
    page.locator(".live-tables .board").nth(1).wait_for()
    page.locator(".board-effects").first.wait_for(state="detached")
    yield "tv-tables"
    phone.visit()
    page.locator(".saved-rooms").wait_for()
    yield "saved-rooms"
