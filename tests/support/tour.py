"""Walks through every screen, in any language. Each walk yields a screen's name while it shows."""

from random import Random

from kemonoke.rooms.requests import lobby, play, talk
from tests.support.editing import a_file, done, go_back, new_card, new_set, saved
from tests.support.local_room import LocalRoom
from tests.support.owners import Owner
from tests.support.prepared import may, store_room, tsumi_game_where
from tests.support.servers import Player, play_to_the_end, wait_for

NAMES = ("Aoi", "Ben", "Chihiro", "Dai", "Emi", "Fumiko", "Goro")
CHAT = "Good luck!"
FILE = "x.csv"


def _dialog(phone, opener, name):
    phone.page.locator(opener).first.tap()
    phone.page.locator("dialog > :nth-child(2):not(:empty)").last.wait_for()
    yield name
    phone.close_dialog()


def _unfold(phone, within="main"):
    for summary in phone.page.locator(f"{within} summary").all():
        summary.tap()


def lobbies(phone, url, _):
    page = phone.page
    phone.visit()
    page.locator(".cover").first.wait_for()
    yield "home"
    yield from _dialog(phone, ".top .tool", "settings")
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
        yield from _dialog(phone, ".top .tool", f"{game}-rules")
        host.do("/host", {"member": 1}, "PUT")
        page.locator(".dock .primary").wait_for()
        if game == "kemono":
            page.locator(".adding button").first.tap()
            page.locator(".members li").nth(2).wait_for()
            yield from _dialog(phone, ".adding .wide", "companion")
            page.locator(".members button").first.tap()
            yield "member"
            page.locator("dialog button").last.tap()
            page.locator("dialog .confirm").wait_for()
            yield "confirm"
            page.evaluate("history.back()")
            page.locator("dialog .confirm").wait_for(state="detached")
            phone.close_dialog()
            yield from _dialog(phone, ".invitation .tool:nth-child(2)", "tv-link")
        _unfold(phone)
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


def seven_in_skill_time(**options):
    local = LocalRoom("kemono", guests=6, seed=3, names=NAMES, **options)
    local.by(0, lobby.start, None)
    for member in range(7):
        local.play(member, "ready")
    local.play(1, "use pit-organ 2")
    local.play(2, "use magnetic-sense 3 4")
    local.play(3, "use threaten 5")
    local.by(4, talk.say, "suspect 3")
    local.by(3, talk.say, "role citizen")
    local.by(5, talk.chat, CHAT, "1")
    return local


def kemono(phone, url, folder):
    page, code = phone.page, store_room(folder, seven_in_skill_time().log)
    others = [Player(url, code, str(member)) for member in range(1, 7)]
    phone.come_back_to(code, "kemono", "0")
    page.locator(".usable").first.wait_for()
    yield "kemono-skills"
    with phone.holding_the_hand():
        yield "kemono-hand"
    yield from _dialog(phone, "button.deck", "kemono-deck")
    yield from _dialog(phone, ".top .tool:nth-of-type(3)", "chat")
    page.locator(".own-tools .stacked").last.tap()
    yield "kemono-say-role"
    page.tap("dialog .verbs button:nth-child(3)")
    yield "kemono-say-saw"
    page.tap("dialog .verbs button:nth-child(12)")
    yield "kemono-say-skill"
    phone.close_dialog()
    page.tap("button.skill:nth-child(3)")
    page.locator("dialog .choice").first.tap()
    yield "kemono-skill"
    page.tap("dialog [data-step]")
    page.locator(".found").wait_for()
    yield "kemono-findings"
    page.tap("dialog .primary")
    page.tap("button.skill:nth-child(6)")
    page.tap("dialog [data-step]")
    page.locator(".picks").wait_for()
    yield "kemono-touch"
    phone.step("touch left")
    page.locator("[data-step^=pick]").first.wait_for()
    yield "kemono-pick"
    page.locator("[data-step^=pick]").first.tap()
    page.tap("dialog .primary")
    yield from _dialog(phone, ".own-tools .stacked", "kemono-notebook")
    page.locator(".top .tool").last.tap()
    _unfold(phone, "dialog")
    yield "kemono-menu"
    phone.close_dialog()

    others[3].act("use snatch 6")
    others[3].act(others[3].view()["legal"][0])
    for phase in ("talk", "vote"):
        for player in (*others, Player(url, code, "0")):
            player.act("move on")
        page.locator(f"[data-phase={phase}]").wait_for()
        if phase == "talk":
            yield "kemono-talk"
    phone.step("vote 3")
    wait_for(lambda: Player(url, code, "0").view()["view"]["ballot"])
    for player, ballot in zip(
        others, ("vote 3", "vote 3", "vote 4", "abstain", "vote 0"), strict=False
    ):
        player.act(ballot)
    page.locator(".done").nth(5).wait_for()
    yield "kemono-vote"
    others[5].act("vote 3")
    page.locator(".outcome").wait_for()
    yield "kemono-reveal"
    page.tap(".outcome button:nth-child(2)")
    page.locator(".replay-controls input").fill("14")
    yield "kemono-replay"


def shared_screens(phone, url, folder):
    page, code = phone.page, store_room(folder, seven_in_skill_time(timed=False).log)
    phone.come_back_to(code, "kemono", *map(str, range(7)))
    page.locator(".holders button").nth(6).wait_for()
    yield "passed-cover"
    page.locator(".holders button").first.tap()
    yield "passed-look-away"
    page.tap("dialog .primary")
    yield "passed-held"
    phone.visit(f"?room={store_room(folder, seven_in_skill_time().log)}&tv")
    page.tap(".entrance .primary")
    page.locator(".seats").wait_for()
    yield "tv-round"
    phone.visit(f"?room={Player.host(url, 'kemono', NAMES[0]).room}&tv")
    page.tap(".entrance .primary")
    page.locator(".members").wait_for()
    yield "tv-lobby"


def crowded_board():
    def is_lively(room):
        may_deploy, crowd = room.hints.closes_deployment, len(room.view.board)
        return (
            crowd >= 5 and may(room, "attack") and may_deploy and len(room.view.sides[0].hand) > 3
        )

    return tsumi_game_where(is_lively, clock_seconds=600)


def tsumi(phone, url, folder):
    page, code = phone.page, store_room(folder, crowded_board())
    player = Player(url, code, "0")
    phone.come_back_to(code, "tsumi", "0")
    page.locator(".board").wait_for()
    yield "tsumi-turn"
    yield from _dialog(phone, ".read-on", "tsumi-log")
    attack = next(step for step in player.view()["legal"] if step.startswith("attack"))
    phone.select(attack)
    yield "tsumi-odds"
    yield from _dialog(phone, ".read-on", "tsumi-details")
    phone.step(attack)
    yield "tsumi-warning"
    page.tap(".anyway")
    page.locator(".die").wait_for()
    yield "tsumi-roll"
    Player(url, code, "1").do("/resign")
    page.locator(".outcome").wait_for()
    page.locator(".confetti").wait_for()
    yield "tsumi-result"
    page.tap(".outcome button:nth-child(2)")
    page.locator(".replay-controls input").fill("20")
    yield "tsumi-replay"
    page.locator(".viewing .tool").first.tap()
    page.locator(".mistake").first.wait_for()
    yield "tsumi-review"
    page.locator(".mistake").first.tap()
    page.locator(".note").wait_for()
    yield "tsumi-mistake"

    for verb in ("tuck", "shed"):
        log = tsumi_game_where(
            lambda room, verb=verb: may(room, verb)[1:] and not room.hints.only_way
        )
        phone.come_back_to(store_room(folder, log), "tsumi", "0")
        page.locator(".suggested").wait_for()
        yield f"tsumi-{verb}"
    local = LocalRoom("tsumi", guests=1, names=NAMES)
    local.by(0, lobby.start, 0)
    local.by(1, play.offer_draw)
    phone.come_back_to(store_room(folder, local.log), "tsumi", "0")
    page.locator(".call").wait_for()
    yield "tsumi-opening"


def _all_bots_agree(view):
    return not view["ask"] and all(player["agreed"] for player in view["players"][1:])


def against_bots(phone, url, _):
    page = phone.page
    # Not Groom, which would wait for the host's pick.
    skills = ["pit-organ", "magnetic-sense", "ultrasound", "night-eyes", "burrow", "snatch"]
    for game, bots, options in (("tsumi", 1, {}), ("kemono", 4, {"skills": skills})):
        host = Player.host(url, game, NAMES[0], **options)
        for _ in range(bots):
            host.do("/bots", {"bot": "normal"})
        host.do("/start", {"first": 0})
        if game == "kemono":
            host.act("ready")
            wait_for(lambda host=host: "move on" in host.view()["legal"])
            host.do("/statements", {"id": "1", "text": "role citizen"})
            # Each bot takes its skills before it agrees, and then the screen stands still.
            wait_for(lambda host=host: _all_bots_agree(host.view()["view"]))
        phone.come_back_to(host.room, game, host.token)
        page.locator(":is(.hint, .ask-hint):not([aria-disabled])").wait_for()
        page.locator(".board-effects").wait_for(state="detached")
        yield f"{game}-against-bots"
        if game == "kemono":
            yield from _dialog(phone, ".hint", "kemono-hint")
        else:
            page.tap(".ask-hint")
            page.locator(".note").wait_for()
            yield "tsumi-hint"
    play_to_the_end([host], Random(0))
    page.tap(".minds summary")
    page.locator(".minds section").first.scroll_into_view_if_needed()
    yield "kemono-minds"


def dojo(phone, *_):
    page = phone.page
    phone.visit("?dojo")
    page.locator(".puzzle-links .choices").wait_for()
    yield "dojo"
    yield from _dialog(phone, ".picture-book button", "picture-book")
    phone.visit("?puzzles")
    page.locator("summary").first.tap()
    yield "puzzles"
    page.locator(".puzzle-numbers button").first.tap()
    page.locator(".board").wait_for()
    yield "puzzle"
    phone.step_anyway("end")
    page.locator(".verdict").wait_for()
    yield "puzzle-failed"


def lessons_and_helper(phone, *_):
    page = phone.page
    for game in ("kemono", "tsumi"):
        phone.visit(f"?lesson={game}")
        page.locator(".coach").wait_for()
        page.locator(".board-effects").wait_for(state="detached")
        yield f"{game}-lesson"
    phone.visit("?replay")
    page.set_input_files(
        "[type=file]", {"name": "x.json", "mimeType": "text/plain", "buffer": b"{"}
    )
    page.locator("main [role=alert]").wait_for()
    yield "open-record"
    phone.visit("?helper=kemono")
    page.locator(".timers").wait_for()
    yield "helper-timers"
    page.locator("main > .option select").select_option(index=0)
    page.locator(".entered").nth(3).wait_for(state="detached")
    page.tap("main > .choices button:last-child")
    for seat, cards in enumerate(((0, 1), (3, 3), (2, 8))):
        page.locator(".entered .backs").nth(seat).tap()
        for card in cards:
            page.locator(".card-choices button").nth(card).tap()
        if seat == 2:
            yield "helper-hand"
        page.tap("dialog .primary")
    for vote in page.locator(".entered select").all():
        vote.select_option(index=2)
    yield "helper-judge"
    page.locator("main .primary").last.tap()
    page.locator("dialog .hands").wait_for()
    yield "helper-verdict"


def tile_workshop(phone, *_):
    page = phone.page
    phone.visit("?sets")
    nameless = "ID,種類,名前\n1,王将," if phone.locale == "ja" else "id,kind,name\n1,king,"
    page.set_input_files("[type=file]", a_file(FILE, nameless.encode()))
    page.locator("main [role=alert]").wait_for()
    _unfold(phone)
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
    _unfold(phone, ".skill-menus")
    saved(phone)
    yield "tile-editor"
    page.locator(".dock button").first.tap()
    page.locator(".board").wait_for()
    yield "sandbox"
    phone.visit(f"?set={set_id}")
    page.locator(".pile").first.wait_for()
    _unfold(phone)
    yield "tile-set"
    phone.visit(f"?set={set_id}&print")
    page.locator(".paper").first.wait_for()
    yield "tile-sheets"
    phone.visit("?set=tsumi&deck=giants")
    page.locator(".totals > span").wait_for()
    yield "deck-page"
    phone.open_room("tsumi", NAMES[0])
    yield from _dialog(phone, ".deck-box", "deck-boxes")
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
    _unfold(phone)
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


WALKS = (
    lobbies,
    devices,
    kemono,
    shared_screens,
    tsumi,
    against_bots,
    dojo,
    lessons_and_helper,
    tile_workshop,
    card_workshop,
)
