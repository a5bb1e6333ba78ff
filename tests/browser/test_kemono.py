import re
from contextlib import suppress

from playwright.sync_api import TimeoutError, expect

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support.servers import Player, serving, wait_for


def seated(phone, *locales, **where):
    phones = [phone(locale, **where) for locale in locales]
    code = phones[0].open_room("kemono", "Aoi")
    for guest, name in zip(phones[1:], ("Ben", "Chihiro", "Dai", "Emi"), strict=False):
        guest.join(code, name)
        phones[0].sees(name)
    return code, phones


def begin(phones):
    phones[0].page.tap(".dock .primary")
    for each in phones:
        each.step("ready")


def pick_a_card(each):
    each.page.locator("[data-step^=pick]").first.tap()


def test_three_players_play_a_whole_round(phone, url):
    code, (aoi, ben, chihiro) = seated(phone, "ja", "en-GB", "ja")
    begin((aoi, ben, chihiro))
    bens_view = Player(url, code, ben.token()).view

    aoi.use_skill("嗅覚", "Ben")
    aoi.sees("Benの手札：", ".dock")
    aoi.sees("】を見た", ".dock")
    chihiro.sees("Benの手札から1枚をひそかに見た", ".dock")
    aoi.tap("夜目")
    aoi.sees("スキルの使用回数が残っていません", "dialog")
    aoi.tap("とじる")

    ben.use_skill("Burrow")
    chihiro.sees("Benが選んでいます")
    ben.step("touch middle")
    ben.sees("Pick a card to discard")
    pick_a_card(ben)

    chihiro.use_skill("毛づくろい", "Aoi")
    pick_a_card(chihiro)
    pick_a_card(aoi)

    ben.sees("Talk only")
    for each in (aoi, ben, chihiro):
        each.step("move on")
    aoi.step("vote 2")
    aoi.sees("全員が投票するまでは変えられます")
    aoi.step("vote 1")
    wait_for(lambda: aoi.page.get_attribute('[data-step="vote 1"]', "aria-pressed") == "true")
    ben.step("abstain")
    chihiro.step("vote 1")

    ben.sees("Pointed at Ben", ".reveal")
    room = bens_view()
    assert room["view"]["reveal"]["verdict"]["ballots"] == [1, None, 1]
    assert ben.page.locator(".won").count() == len(room["result"]["winners"])
    assert ("You win!" in ben.page.inner_text(".outcome")) == (1 in room["result"]["winners"])

    with ben.page.expect_download() as download:
        ben.tap("Save record")
    record = Record.from_json(download.value.path().read_text("utf-8"))
    assert record.replay(catalog.open_game(record.setup)).state.view(1).hand == tuple(
        room["view"]["hand"]
    )
    aoi.tap("もう一度")
    ben.sees("Look at your hand")


def test_all_nine_skills_are_used_by_tapping(phone):
    _, phones = seated(phone, *["en-GB"] * 5)
    aoi, ben, chihiro, dai, emi = phones
    begin(phones)
    aoi.use_skill("Pit Organ", "Ben")
    aoi.use_skill("Magnetic Sense", "Emi", "Ben")
    dai.sees("N pole", ".players")
    ben.use_skill("Ultrasound", "Aoi")
    ben.use_skill("Scent", "Dai")
    chihiro.use_skill("Night Eyes")
    chihiro.step("touch right")
    chihiro.step("touch left")
    chihiro.use_skill("Burrow")
    chihiro.step("touch left")
    pick_a_card(chihiro)
    dai.use_skill("Snatch", "Emi")
    pick_a_card(dai)
    dai.use_skill("Threaten", "Dai")
    emi.use_skill("Groom", "Dai")
    pick_a_card(emi)
    pick_a_card(dai)
    aoi.sees("Talk only")
    assert aoi.page.locator(".skill s").count() == 9


def test_one_person_plays_against_bots(phone):
    _, [aoi] = seated(phone, "en-GB")
    for bots in (2, 3):
        aoi.tap("Bot (easy)")
        aoi.sees(f"Players {bots} / 7")
    begin([aoi])
    aoi.sees("used", ".dock")

    def at_the_vote():
        # Whether the bots will ask for a pick is up to them.
        with suppress(TimeoutError):
            aoi.page.locator('[data-step^=pick], [data-step="move on"]').first.tap(timeout=500)
        return aoi.page.locator("[data-step=abstain]").count()

    wait_for(at_the_vote)
    aoi.step("abstain")
    aoi.sees("Abstained", ".reveal")


def test_the_host_sets_the_deck_and_house_rules_and_runs_the_clock(phone, url):
    code, phones = seated(phone, "en-GB", "en-GB", "en-GB")
    aoi, ben, _ = phones
    aoi.page.get_by_text("Role cards (9)").tap()
    aoi.tap("One Cow (rock) fewer")
    aoi.sees("9 role cards are needed, not 8", ".dock button:disabled")
    aoi.tap("One Absolute Raccoon more")
    aoi.page.get_by_text("Time and house rules").tap()
    aoi.page.get_by_label("Skill time").select_option("120")
    view = Player(url, code, aoi.token()).view
    wait_for(lambda: view()["options"]["skill_seconds"] == 120)
    begin(phones)
    assert "absolute-raccoon" in view()["view"]["deck"]

    aoi.sees("Skills and talk")
    expect(aoi.page.locator(".hand")).to_be_in_viewport(ratio=1)
    for control in ("Add a minute", "Pause"):
        aoi.tap("Menu")
        aoi.tap(control)
    ben.sees("Paused")
    assert view()["clock"]["seconds"] == 180
    aoi.tap("Resume")
    ben.step("move on")
    aoi.sees("would move on")


def test_a_pick_that_times_out_is_told_and_hiding_hides_the_story_too(phone, url):
    code, phones = seated(phone, "en-GB", "en-GB", "en-GB")
    aoi = phones[0]
    Player(url, code, aoi.token()).do("/options", {"pick_seconds": 1}, "PATCH")
    begin(phones)
    aoi.use_skill("Night Eyes")
    aoi.sees("Time ran out, so the pick was made at random", ".dock")
    aoi.tap("Hide")
    aoi.page.reload()
    aoi.sees("Show", ".hand")
    assert not re.search("Citizen|Raccoon|Cow", aoi.page.inner_text("main"))


def test_passing_lets_another_take_a_second_skill(phone, url):
    code, phones = seated(phone, *["en-GB"] * 4)
    aoi, *others = phones
    Player(url, code, aoi.token()).do("/options", {"share_skills": True}, "PATCH")
    begin(phones)
    aoi.use_skill("Pit Organ", "Ben")
    aoi.tap("Scent")
    aoi.sees("No second skill until everyone has had one or passed", "dialog")
    for each in others:
        each.step("pass")
    aoi.sees("Choose a player", "dialog")


def test_open_pages_carry_on_when_the_server_restarts_in_the_middle_of_a_skill(phone, tmp_path):
    with serving(tmp_path) as url:
        _, phones = seated(phone, "en-GB", "en-GB", "en-GB", at=url)
        begin(phones)
        phones[1].use_skill("Night Eyes")
        phones[1].sees("Pick a card")
    phones[1].sees("Reconnecting")
    with serving(tmp_path, port=int(url.rpartition(":")[2])):
        phones[1].step("touch left")
        phones[1].page.locator('[data-step="touch left"]').wait_for(state="detached")
        phones[1].step("touch right")
        phones[0].sees("looked at a card in the centre (right)")
