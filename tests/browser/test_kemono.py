import re
from contextlib import suppress

from playwright.sync_api import TimeoutError, expect

from tests.support.phones import DESKTOP, begin_round
from tests.support.servers import Player, serving, wait_for

ENGLISH = "en-GB"


def cards_in_sight(phone):
    """Pictures of role cards, apart from the deck in use, which is public."""
    return phone.page.locator(":is(.card, .chip):not(.deck *)").count()


def test_three_players_play_a_whole_round(seated, url):
    code, (aoi, ben, chihiro) = seated("kemono", "ja", ENGLISH, "ja")
    begin_round((aoi, ben, chihiro))
    bens_view = Player(url, code, ben.token()).view

    aoi.use_skill("嗅覚", "Ben")
    assert re.search("Benの手札：.*】を見た", aoi.reads_findings())
    for each in (aoi, chihiro):
        each.sees("Benの手札を1枚、こっそり見た", ".feed")
    aoi.tap("夜目")
    aoi.sees("スキルはもう使い切りました", "dialog")
    aoi.close_dialog()

    ben.use_skill("Burrow")
    chihiro.sees("Benが「穴掘り」を使っています")
    ben.step("touch middle")
    ben.sees("Pick a card to discard")
    ben.pick_a_card()
    assert "From your hand to the discards" in ben.reads_findings()

    chihiro.use_skill("毛づくろい", "Aoi")
    chihiro.pick_a_card()
    aoi.pick_a_card(asked_by_another=True)
    chihiro.reads_findings()

    ben.sees("No skills left to use")
    for each in (aoi, ben, chihiro):
        each.step("move on")
    for each in (aoi, ben, chihiro):
        each.sees("話し合いのみ" if each is not ben else "Talk only")
    for each in (aoi, ben, chihiro):
        each.step("move on")
    aoi.step("vote 2")
    aoi.sees("全員が投票するまでは変えられます")
    assert "no talk" in ben.asks_why_not("Say")
    aoi.step("vote 1")
    expect(aoi.page.locator('[data-step="vote 1"]')).to_have_attribute("aria-pressed", "true")
    ben.step("abstain")
    chihiro.step("vote 1")

    ben.sees("Pointed at Ben", ".reveal")
    room = bens_view()
    assert room["view"]["reveal"]["verdict"]["ballots"] == [1, None, 1]
    assert ben.page.locator(".won").count() == len(room["result"]["winners"])
    assert ben.page.locator(".fate").count() == 3
    assert ("You win!" in ben.page.inner_text(".outcome")) == (1 in room["result"]["winners"])
    for journey in ("the centre (middle)Burrow →Ben", "Groom →Aoi", "Groom →Chihiro"):
        ben.sees(journey, ".card-paths")

    ben.tap("Rematch")
    aoi.sees("Benが「もう一度！」")
    aoi.tap("もう一度")
    ben.sees("Look at your hand")


def test_secrets_show_only_while_held_or_in_the_notebook(seated, url):
    code, phones = seated("kemono", *[ENGLISH] * 3)
    aoi, ben, _ = phones
    begin_round(phones)
    aoi.use_skill("Scent", "Ben")
    seen = re.search("Seen in Ben's hand: .*", aoi.reads_findings())[0]
    assert cards_in_sight(aoi) == 0
    assert not re.search("Citizen|Raccoon|Cow", aoi.page.inner_text("main"))

    identity = Player(url, code, aoi.token()).view()["view"]["identity"]
    with aoi.holding_the_hand() as hand:
        expect(hand).to_contain_text(f"{identity['role'].title()} ({identity['sign']})")
        expect(hand.locator(".reason")).to_contain_text(re.compile("beats|Two of a kind"))
    assert cards_in_sight(aoi) == 0

    ben.use_skill("Threaten", "Aoi")
    aoi.sees("It changed!", ".hold")
    assert cards_in_sight(aoi) == 0
    aoi.page.reload()
    aoi.tap("Notebook")
    aoi.sees(seen, "dialog")


def test_all_nine_skills_are_used_by_tapping(seated):
    _, phones = seated("kemono", *[ENGLISH] * 5)
    aoi, ben, chihiro, dai, emi = phones
    begin_round(phones)
    aoi.use_skill("Pit Organ", "Ben")
    aoi.use_skill("Magnetic Sense", "Emi", "Ben")
    dai.sees("N pole", ".seats")
    for skill, target in (("Ultrasound", "Aoi"), ("Scent", "Dai")):
        ben.use_skill(skill, target)
        ben.reads_findings()
    chihiro.use_skill("Night Eyes")
    chihiro.step("touch right")
    chihiro.step("touch left")
    chihiro.reads_findings()
    chihiro.use_skill("Burrow")
    chihiro.step("touch left")
    chihiro.pick_a_card()
    dai.use_skill("Snatch", "Emi")
    dai.pick_a_card()
    dai.reads_findings()
    dai.use_skill("Threaten", "Dai")
    dai.reads_findings()
    emi.use_skill("Groom", "Dai")
    emi.pick_a_card()
    dai.pick_a_card(asked_by_another=True)
    aoi.sees("No skills left to use")
    aoi.tap("Skill cards")
    assert aoi.page.locator(".skills s").count() == 9


def test_every_quick_statement_reaches_the_others_in_their_own_language(seated):
    _, phones = seated("kemono", ENGLISH, "ja", ENGLISH)
    aoi, ben, _ = phones
    begin_round(phones)
    for taps, heard in (
        (["I am a cow"], "わたしは牛です"),
        (["My cards", "Cow (rock)", "Cow (paper)", "I hold"], "手札は牛【グー】と牛【パー】です"),
        (
            ["What I saw", "Ben", "Raccoon (rock)", "I saw Raccoon"],
            "Benの手札にアライグマ【グー】があったよ",
        ),
        (["I suspect", "I suspect Ben"], "Benがあやしい"),
        (["I trust", "I trust Chihiro"], "Chihiroを信じるよ"),
        (["Ask a role", "Ben, what"], "Benの役職は？"),
        (["Let us all abstain"], "やっぱり、みんなで投票をやめたほうがいいよ"),
        (["I agree", "with Ben"], "やっぱり、わたしもBenと同じ考えです"),
        (["I doubt", "believe Ben"], "Benの話は信じられないよ"),
        (["Ask why", "Why, Ben?"], "Ben、理由は？"),
        (["Because", "I have a hunch"], "だって、なんとなくそう思うよ"),
        (["Use a skill", "Burrow"], "だれか「穴掘り」を使うといいよ"),
        (["I take back"], "さっきの話は取り消すよ"),
    ):
        aoi.tap("Say")
        for label in taps:
            aoi.tap(label, "dialog")
        ben.sees(f"Aoi「{heard}", ".heard")


def test_one_person_plays_against_bots_and_waits_through_the_reveal(seated):
    _, [aoi] = seated("kemono", ENGLISH, moving=True)
    for bots in (2, 3):
        aoi.tap("easy bot")
        aoi.sees(f"Players {bots} / 7")
    begin_round([aoi])
    aoi.sees("used", ".feed")

    def at_the_vote():
        # A bot's skill may or may not ask this player for a pick.
        with suppress(TimeoutError):
            aoi.page.locator('.uncover, [data-step^=pick], [data-step="move on"]').first.tap(
                timeout=800
            )
        return aoi.page.locator("[data-step=abstain]").count()

    wait_for(at_the_vote)
    aoi.step("abstain")
    aoi.sees("Point!")
    assert cards_in_sight(aoi) == 0
    aoi.sees("Hands on the table!")
    aoi.sees("Rematch", ".outcome")


def test_the_host_sets_the_deck_and_house_rules_and_runs_the_clock(seated, url):
    code, phones = seated("kemono", *[ENGLISH] * 3)
    aoi, ben, _ = phones
    aoi.page.get_by_text("Role cards (9)").tap()
    aoi.tap("One Cow (rock) fewer")
    assert aoi.asks_why_not("9 role cards") == "9 role cards are needed, not 8"
    aoi.tap("One Absolute Raccoon more")
    aoi.page.get_by_text("Time and house rules").tap()
    aoi.page.get_by_label("Skill time").select_option(label="2 min")
    view = Player(url, code, aoi.token()).view
    wait_for(lambda: view()["options"]["skill_seconds"] == 120)
    begin_round(phones)
    assert "absolute-raccoon" in view()["view"]["deck"]

    aoi.sees("Skills and talk")
    expect(aoi.page.locator(".hold")).to_be_in_viewport(ratio=1)
    for control in ("Add a minute", "Pause"):
        aoi.tap("Menu")
        aoi.tap(control)
    ben.sees("Paused")
    assert view()["clock"]["seconds"] == 180
    aoi.tap("Resume")
    ben.step("move on")
    aoi.sees("✓move on")


def test_a_pick_that_times_out_is_told(seated, url):
    code, phones = seated("kemono", *[ENGLISH] * 3)
    Player(url, code, phones[0].token()).do("/options", {"pick_seconds": 1}, "PATCH")
    begin_round(phones)
    phones[0].use_skill("Night Eyes")
    assert "Time ran out, so the pick was made at random" in phones[0].reads_findings()


def test_passing_lets_another_take_a_second_skill(seated, url):
    code, phones = seated("kemono", *[ENGLISH] * 4)
    aoi, *others = phones
    Player(url, code, aoi.token()).do("/options", {"share_skills": True}, "PATCH")
    begin_round(phones)
    aoi.use_skill("Pit Organ", "Ben")
    aoi.tap("Scent")
    aoi.sees("No second skill until everyone has had one or passed", "dialog")
    for each in others:
        each.step("pass")
    aoi.sees("Choose a player", "dialog")


def test_a_tv_and_a_spectator_are_sent_no_card_until_the_reveal(seated, phone):
    code, phones = seated("kemono", *[ENGLISH] * 3)
    tv, watcher, pushed = phone(screen=DESKTOP), phone(), []
    for each in (tv, watcher):
        each.page.on("websocket", lambda socket: socket.on("framereceived", pushed.append))
    tv.visit(f"?room={code}&tv")
    tv.tap("Show the table")
    watcher.visit(f"?room={code}")
    watcher.tap("Just watch")
    watcher.sees("Players 3 / 7")
    begin_round(phones)
    phones[0].use_skill("Scent", "Ben")
    for each in (tv, watcher):
        each.sees("Secretly looked at a card in Ben's hand")
        assert cards_in_sight(each) == 0
    assert pushed
    assert not re.search(r'"card":"|"hand":\["', "".join(pushed))

    phones[0].reads_findings()
    for phase, step in (("Skills", "move on"), ("Talk only", "move on"), ("Vote", "abstain")):
        for each in phones:
            each.sees(phase, "h1")
        for each in phones:
            each.step(step)
    tv.sees("nobody is captured")
    expect(tv.page.locator(".stage .chip")).to_have_count(6)


def test_one_phone_is_passed_round_and_covers_secrets_between_players(seated, url):
    code, [aoi] = seated("kemono", ENGLISH)
    for name in ("Ben", "Chihiro"):
        aoi.add_companion(name)
    aoi.tap("Start")

    def hand_to(name, button=None):
        aoi.button(button or f"Pass it to {name}", ".foot").wait_for()
        assert (cards_in_sight(aoi), aoi.page.locator(".hold").count()) == (0, 0)
        aoi.tap(button or f"Pass it to {name}", ".foot")
        aoi.tap(f"I am {name}")

    for name in ("Aoi", "Ben", "Chihiro"):
        hand_to(name)
        aoi.step("ready")
    hand_to("Ben", "Ben")
    assert aoi.page.locator("[role=timer]").count() == 0
    aoi.use_skill("Groom", "Chihiro")
    aoi.pick_a_card()
    spot = aoi.button("Pass it to Chihiro").bounding_box()
    for _ in range(2):
        aoi.page.touchscreen.tap(spot["x"] + 100, spot["y"] + 10)
    hand_to("Chihiro")
    aoi.pick_a_card(asked_by_another=True)
    aoi.sees("It changed!")
    aoi.tap("cover it")
    hand_to("Ben", "Ben")
    assert "From Chihiro's hand to your hand" in aoi.reads_findings()
    aoi.tap("cover it")
    for phase in ("Skills", "Talk only"):
        aoi.sees(phase, "h1")
        aoi.tap("All agree")
    for name, ballot in (("Aoi", "vote 1"), ("Ben", "abstain"), ("Chihiro", "vote 0")):
        hand_to(name)
        assert aoi.page.locator(".asking [aria-pressed=true]").count() == 0
        aoi.step(ballot)
        if name != "Chihiro":
            aoi.sees("You may change it")
            aoi.tap("cover it")
    aoi.sees("Rematch")
    verdict = Player(url, code, aoi.token()).view()["view"]["reveal"]["verdict"]
    assert verdict["ballots"] == [1, None, 0]


def test_the_real_cards_get_their_timers_and_an_explained_verdict(phone):
    aoi = phone()
    aoi.page.clock.install()
    aoi.visit()
    aoi.tap("With the real cards")
    aoi.page.get_by_label("Table size").select_option(label="3 players")
    aoi.sees("5:00", "[role=timer]")
    aoi.page.get_by_role("button", name="Start", exact=True).tap()
    for minutes, period in (("05:01", "Talk only"), ("02:01", "Vote, in silence")):
        aoi.page.wait_for_timeout(100)
        aoi.page.clock.run_for(minutes)
        aoi.sees(period, ".timers")
    aoi.tap("On to the judge")
    assert aoi.asks_why_not("Enter Player 1's hand")

    hands = (("Raccoon (rock)", "Citizen (paper)"), ("Raccoon (paper)",), ("Cow (rock)",))
    for seat, (hand, vote) in enumerate(zip(hands, (2, 3, 1), strict=True)):
        aoi.page.locator(".entered .backs").nth(seat).tap()
        for card in hand:
            aoi.tap(card, "dialog")
        if seat == 1:
            assert "Every copy" in aoi.asks_why_not("Citizen (paper)", "dialog")
        aoi.tap("Done")
        aoi.page.get_by_label("Pointed at").nth(seat).select_option(label=f"Player {vote}")
    aoi.page.reload()
    aoi.tap("Who won?")
    for told in (
        "Player 1, Player 3 win",
        "paper beats rock",
        "a cow's counts 0",
        "cow got a vote",
    ):
        aoi.sees(told, "dialog")


def test_open_pages_carry_on_when_the_server_restarts_in_the_middle_of_a_skill(seated, tmp_path):
    with serving(tmp_path) as url:
        _, phones = seated("kemono", *[ENGLISH] * 3, at=url)
        begin_round(phones)
        phones[1].use_skill("Night Eyes")
        phones[1].sees("Pick a card")
    phones[1].sees("Reconnecting")
    with serving(tmp_path, port=int(url.rpartition(":")[2])):
        phones[1].step("touch left")
        phones[1].page.locator('[data-step="touch left"]').wait_for(state="detached")
        phones[1].step("touch right")
        phones[0].sees("looked at a card in the centre (right)")
