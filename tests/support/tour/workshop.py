"""The editors of both games."""

from tests.support.editing import a_file, done, go_back, new_card, new_set, saved
from tests.support.owners import Owner
from tests.support.servers import Player
from tests.support.tour.common import CHAT, FILE, NAMES, open_dialog, unfold


def tile_workshop(phone, *_):
    page = phone.page
    phone.visit("?sets")
    nameless = "ID,種類,名前\n1,王将," if phone.locale == "ja" else "id,kind,name\n1,king,"
    page.set_input_files("[type=file]", a_file(FILE, nameless.encode()))
    page.locator("main [role=alert]").wait_for()
    unfold(phone)
    yield "sets"
    header = "ID,種類,名前,メモ" if phone.locale == "ja" else "id,kind,name,memo"
    table = f"{header}\n1,king,{NAMES[0]},1\n2,king,{NAMES[1]},2"
    page.set_input_files("[type=file]", a_file(FILE, table.encode("cp932")))
    page.locator(".file-preview .passed-over").wait_for()
    yield "file-preview"
    set_id = new_set(phone, "tsumi")
    new_card(phone, "yokai", NAMES[0])
    for switch in page.locator("section > .option:first-child input").all():
        switch.tap()
    page.locator(".special-menus .editable-list select").first.select_option(index=13)
    unfold(phone, ".skill-menus")
    saved(phone)
    yield "tile-editor"
    page.locator(".dock button").first.tap()
    page.locator(".board").wait_for()
    yield "sandbox"
    phone.visit(f"?set={set_id}")
    page.locator(".pile").first.wait_for()
    unfold(phone)
    yield "tile-set"
    phone.visit(f"?set={set_id}&print")
    page.locator(".paper").first.wait_for()
    yield "tile-sheets"
    phone.visit("?set=tsumi&deck=giants")
    page.locator(".totals > span").wait_for()
    yield "deck-page"
    phone.open_room("tsumi", NAMES[0])
    yield from open_dialog(phone, ".deck-box", "deck-boxes")
    page.tap(".deck-choice .tool")
    page.locator(".filters select").nth(1).select_option(index=1)
    page.tap(".sharing summary")
    page.locator(".totals > span").wait_for()
    page.tap(".builder .own > button")
    page.locator(".trial").wait_for()
    yield "deck-builder"


def card_workshop(phone, url, _):
    page = phone.page
    set_id = new_set(phone, "kemono")
    page.locator(".role-pile .entry").first.tap()
    page.fill("[name=name]", NAMES[1])
    page.fill("[name=name_en]", "")
    saved(phone)
    unfold(phone)
    yield "role-editor"
    elsewhere = Owner.at(url, phone)
    elsewhere.edit("roles", "citizen-rock", printed=NAMES[2])
    page.fill("[name=printed]", NAMES[3])
    page.locator(".version .face").nth(1).wait_for()
    yield "conflict"
    go_back(phone)
    yield "unsaved"
    page.locator(".unsaved button").first.tap()
    page.locator(".version button").first.tap()
    done(phone)
    new_card(phone, "skill", NAMES[0])
    page.locator(".editable-list select").first.select_option(index=13)
    saved(phone)
    yield "skill-editor"
    page.locator(".editable-list select").first.select_option(index=15)
    page.fill("[name=printed]", CHAT)
    done(phone)
    yield "card-set"
    page.tap(".keeping summary")
    page.tap(".keeping .column > button")
    page.tap(".deleted-sets summary")
    yield "undo-deleting"
    page.tap(".deleted-sets button")
    page.locator("main > .primary").wait_for()
    yield "deleted-set"
    page.tap("main > .primary")
    page.locator(".pile").first.wait_for()
    phone.visit(f"?set={set_id}&print")
    page.locator(".paper").first.wait_for()
    yield "card-sheets"

    host = Player.host(url, "kemono", NAMES[0])
    host.do("/set", {"set": set_id}, "PUT")
    host.do("/options", {"deck": host.view()["options"]["deck"]}, "PATCH")
    players = [host, *map(host.invite, NAMES[1:4])]
    phone.come_back_to(host.room, "kemono", host.token)
    page.locator(".fitting button").wait_for()
    yield "deck-fitting"
    page.tap(".fitting button")
    page.tap(".dock .primary:not([aria-disabled])")
    phone.step("ready")
    for player in players[1:]:
        player.act("ready")
    phone.use_skill(NAMES[0], NAMES[1])
    page.locator(".by-hand").wait_for()
    yield "by-hand"
