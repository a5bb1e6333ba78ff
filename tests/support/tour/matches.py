"""Both games in play."""

from random import Random

from kemonoke.rooms.requests import lobby, play, talk
from tests.support.local_room import LocalRoom
from tests.support.prepared import may, store_room, tsumi_game_where
from tests.support.servers import Player, play_to_the_end, wait_for
from tests.support.tour.common import CHAT, NAMES, open_dialog, unfold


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
    yield from open_dialog(phone, "button.deck", "kemono-deck")
    yield from open_dialog(phone, ".top .tool:nth-of-type(3)", "chat")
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
    yield from open_dialog(phone, ".own-tools .stacked", "kemono-notebook")
    page.locator(".top .tool").last.tap()
    unfold(phone, "dialog")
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
    yield from open_dialog(phone, ".read-on", "tsumi-log")
    attack = next(step for step in player.view()["legal"] if step.startswith("attack"))
    phone.select(attack)
    yield "tsumi-odds"
    yield from open_dialog(phone, ".read-on", "tsumi-details")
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
            yield from open_dialog(phone, ".hint", "kemono-hint")
        else:
            page.tap(".ask-hint")
            page.locator(".note").wait_for()
            yield "tsumi-hint"
    play_to_the_end([host], Random(0))
    page.tap(".minds summary")
    page.locator(".minds section").first.scroll_into_view_if_needed()
    yield "kemono-minds"
