from playwright.sync_api import expect

from tests.support.phones import begin_round
from tests.support.servers import Player, wait_for

ENGLISH = "en-GB"


def test_a_link_seats_a_friend_in_one_tap_until_the_room_is_locked(seated, phone):
    code, [aoi] = seated("kemono", ENGLISH)
    link = aoi.page.inner_text(".invitation .link")
    ben, late = phone(), phone()
    ben.page.goto(link)
    nickname = ben.page.get_attribute("[name=name]", "placeholder")
    ben.tap("Join room")
    aoi.sees(nickname, ".members")
    assert "Only the host" in ben.asks_why_not("Lock room")

    aoi.tap("Lock room")
    ben.button("Unlock").wait_for()
    late.page.goto(link)
    late.sees("The host has locked this room")
    aoi.tap("Unlock")
    ben.button("Lock room").wait_for()
    late.join(code, "Chihiro")
    aoi.sees("Players 3 / 7")


def test_the_host_seats_and_removes_bots_and_a_player_sits_out(seated):
    _, (aoi, ben) = seated("tsumi", ENGLISH, ENGLISH)
    assert aoi.asks_why_not("easy bot") == "Every seat is taken"
    ben.manage("Ben", "Watch the next match")
    aoi.tap("strong bot")
    ben.sees("Botstrong", ".members")
    aoi.tap("Remove Bot")
    assert "1 more needed" in aoi.asks_why_not("1 more needed")
    ben.manage("Ben", "Play the next match")
    aoi.sees("Players 2 / 2")


def test_chat_is_counted_while_unread_stays_text_and_survives_a_reload(seated):
    _, (aoi, ben) = seated("tsumi", ENGLISH, ENGLISH)
    aoi.chat("<b>hi</b>")
    ben.sees("Aoi: <b>hi</b>", ".notice")
    aoi.chat("ready?")
    ben.sees("2", ".badge")
    ben.page.reload()
    ben.tap("Chat")
    ben.sees("Aoi: <b>hi</b>Aoi: ready?", ".messages")


def test_a_bot_takes_over_for_a_player_who_is_away_until_they_are_back(seated, impatient):
    code, (aoi, ben) = seated("tsumi", ENGLISH, ENGLISH, at=impatient)
    player = Player(impatient, code, aoi.token())
    player.do("/start", {"first": 1})
    ben.page.goto("about:blank")
    aoi.ping_until_it_sees("Ben is away")
    aoi.tap("Let a bot play")
    aoi.sees("Ben's turn, in short")
    ben.visit(f"?room={code}")
    ben.tap("I'm back")
    wait_for(lambda: player.view()["covered"] == [])


def test_a_bot_finishes_the_round_for_a_player_who_leaves(seated):
    _, phones = seated("kemono", *[ENGLISH] * 3)
    aoi, ben, chihiro = phones
    begin_round(phones)
    chihiro.tap("Menu")
    chihiro.page.get_by_text("People in the room").tap()
    chihiro.manage("Chihiro", "Leave the room")
    chihiro.confirm()
    chihiro.button("Join room").wait_for()
    for each in (aoi, ben):
        each.page.get_by_label("a bot is playing for").wait_for()
        each.sees("Chihiro used", ".feed")


def test_the_host_sets_how_long_records_are_kept(seated, url):
    code, [aoi] = seated("tsumi", ENGLISH)
    aoi.page.get_by_text("Records and replays").tap()
    aoi.page.get_by_label("Keep the room").select_option(label="7 days")
    wait_for(lambda: Player(url, code, aoi.token()).view()["keep_days"] == 7)


def test_a_long_chat_opens_at_its_newest_message(phone, url):
    aoi = phone()
    player = Player(url, aoi.open_room("kemono", "Aoi"), aoi.token())
    for number in range(25):
        player.do("/chat", {"id": str(number), "text": f"line {number}"})
    aoi.page.reload()
    aoi.tap("Chat")
    expect(aoi.page.get_by_text("line 24")).to_be_in_viewport()
