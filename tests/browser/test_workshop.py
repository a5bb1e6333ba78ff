import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from kemonoke.core.localized import Localized
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.lab.deck_trial import DeckTrial, Opponent, WinRate
from tests.support.audit import own_faults_on
from tests.support.editing import a_file, choose, done, new_card, new_set, saved
from tests.support.owners import Owner
from tests.support.pictures import picture
from tests.support.servers import Player, serving, wait_for

MM = 96 / 25.4


def room_with_the_set(phone, url, bots):
    phone.tap("Open a room with it")
    player = Player(url, phone.page.inner_text(".invitation .code"), phone.token())
    for _ in range(bots):
        player.do("/bots")
    return player


def test_a_new_tile_goes_into_a_deck_and_has_its_effect_on_a_bot(phone, url):
    aoi = phone()
    new_set(aoi, "tsumi", copy=True)
    new_card(aoi, "yokai", "Raijin")
    aoi.page.set_input_files("[type=file]", a_file("me.jpg", picture("JPEG")))
    aoi.page.locator(".skill-menus [type=checkbox]").first.tap()
    aoi.sees("On deploy: deal 1 damage to one enemy.", ".texts")
    choose(aoi, "Whom", "the enemy king")
    aoi.page.fill("[name=printed]", "ゴロゴロ")
    aoi.sees("On deploy: deal 1 damage to the enemy king.", ".face")
    aoi.page.locator(".face .own-art").wait_for()
    done(aoi)

    player = room_with_the_set(aoi, url, bots=1)
    aoi.button("Build").first.tap()
    aoi.page.tap(".sharing summary")
    aoi.page.fill("[name=list]", "水虎×3\n3 kodama\n３　狐火\nonibi\nkekkai\nmigawari")
    aoi.tap("Make it the deck")
    aoi.sees("Suiko promotes from Kappa, which is not in the deck", ".findings")
    assert "9 yokai tiles; a deck holds exactly 12" in aoi.asks_why_not("Play with this deck")
    choose(aoi, "Tribe", "brave")
    choose(aoi, "Level", "1")
    for _ in range(3):
        aoi.tap("One Raijin more")
    aoi.sees("Legal", ".totals")
    aoi.tap("Play with this deck")
    raijin = wait_for(lambda: player.view()["decks"][0]["deck"])[-1]

    def with_it_in_the_first_hand():
        player.request("POST", "/stop")
        player.do("/start", {"first": 0})
        return f"deploy {raijin} a1" in player.view()["legal"] and player.view()

    aoi.visit()
    room = wait_for(with_it_in_the_first_hand)
    aoi.visit(f"?room={player.room}")
    aoi.page.locator(f'.yours [data-tile="{raijin}"] .own-art').wait_for()
    aoi.tap_tsumi_step(room, f"deploy {raijin} a1")
    wait_for(lambda: [e for e in player.view()["events"] if (e["kind"], e["side"]) == ("flip", 1)])
    # The flipped tile may strike back, so Raijin need not be on the board any longer.
    aoi.tap("Log", "main")
    aoi.sees("Raijin", "dialog")


def test_new_skills_have_their_effects_on_bots(phone, url):
    aoi = phone()
    new_set(aoi, "kemono")
    new_card(aoi, "skill", "Howl")
    choose(aoi, "Effect", "either… or…")
    choose(aoi, "Effect", "put a named marker")
    aoi.page.fill("[name=marker]", "loud")
    aoi.sees('or (mark them with "loud")', ".texts")
    saved(aoi)
    aoi.tap("Next card")
    expect(aoi.page.locator("[name=name]")).to_have_value("")
    aoi.page.fill("[name=name]", "Riddle")
    choose(aoi, "First choose", "none")
    choose(aoi, "Effect", "resolve by hand")
    aoi.page.fill("[name=printed]", "Peek at whoever spoke last.")
    done(aoi)

    # People hold the other seats until the skills are used, so that no bot takes Howl first.
    player = room_with_the_set(aoi, url, bots=0)
    others = [player.invite(name) for name in ("Ben", "Chihiro", "Dai")]
    player.do("/start")
    for each in (player, *others):
        each.act("ready")
    aoi.use_skill("Howl", "Ben")
    for number, each in enumerate(others, 1):
        each.do(f"/members/{number}/cover", {}, "PUT")
    aoi.tap('mark them with "loud"')
    aoi.sees("loud", ".seats")

    aoi.use_skill("Riddle")
    aoi.sees("Peek at whoever spoke last.", ".by-hand")
    choose(aoi, "Move", "See every card")
    choose(aoi, "On", "Chihiro")
    aoi.tap("Do it")
    aoi.sees("Seen in Chihiro's hand", ".by-hand")
    aoi.tap("Finish")
    aoi.sees("See every card: Chihiro", ".happenings")
    assert {"actor": 0, "action": "hand see-all 2", "kind": "acted"} in others[0].view()["view"][
        "history"
    ]


def test_a_tile_that_sets_itself_off_for_ever_is_named_in_the_sandbox(phone):
    aoi = phone()
    new_set(aoi, "tsumi")
    new_card(aoi, "yokai", "Echo")
    aoi.page.locator(".skill-menus [type=checkbox]").first.tap()
    aoi.page.get_by_text("Type it instead").tap()
    aoi.page.fill("[name=effect]", "攻撃するとき、敵1体を射程9で攻撃")
    aoi.tap("Use this text")
    aoi.sees('did you mean "攻撃する"?', "[role=alert].problems")
    aoi.page.fill("[name=effect]", "攻撃するとき、敵すべてを射程9で攻撃する")
    aoi.tap("Use this text")
    aoi.sees("On attacking: attack all enemies with range 9, king included.", ".texts")
    aoi.tap("Try it")
    tile = re.search("card=([^&]+)", aoi.page.url)[1]
    for step in (f"deploy {tile} a1", "move a1 a2", "attack a2 a3"):
        aoi.page.locator(".board").wait_for()
        aoi.select(step)
        aoi.step_anyway(step)
        aoi.page.locator(f'[data-step="{step}"]').wait_for(state="detached")
    aoi.page.tap(".read-on")
    aoi.sees(re.compile("Echo.*stopped"), "dialog")
    aoi.close_dialog()
    aoi.tap("Undo")
    expect(aoi.page.locator('[data-square="a2"] .acted')).to_have_text("moved")


def test_the_edit_link_works_in_another_browser_and_the_plain_link_only_reads(phone, url):
    mine = Owner.copying(url, "kemono")
    aoi = phone()
    aoi.visit(f"?set={mine.set}")
    aoi.sees("Pit Organ")
    assert aoi.button("+ Add").count() == 0
    aoi.visit("?sets")
    aoi.visit(f"?set={mine.set}#edit={mine.token}")
    aoi.tap("Cow (rock)")
    assert mine.token not in aoi.page.url
    choose(aoi, "Medal (breaks a tie)", "gold")
    aoi.sees("it ties with raccoon-rock", ".preview")
    done(aoi)
    aoi.sees("Before it can be played")


def test_a_change_that_could_not_be_saved_says_so_and_is_not_lost(phone):
    aoi = phone()
    new_set(aoi, "tsumi")
    new_card(aoi, "king", "x" * 81)
    assert "at most 80 characters" in aoi.asks_why_not("Done")
    aoi.page.fill("[name=name]", "Moat")
    done(aoi)
    aoi.sees("Moat", ".king-pile")


def test_a_spreadsheet_goes_out_and_comes_back(phone):
    aoi = phone("ja")
    aoi.visit("?set=tsumi")
    aoi.page.tap(".files summary")
    with aoi.page.expect_download() as download:
        aoi.page.get_by_text("CSV").tap()
    table = download.value.path().read_text("utf-8-sig")
    aoi.visit("?sets")
    aoi.page.set_input_files(
        "[type=file]", a_file("駒.csv", table.replace(",斜,", ",はしる,", 1).encode("cp932"))
    )
    aoi.sees('2行めの移動: "はしる" は使えません。使えるのは 歩、斜、跳 です', "main [role=alert]")
    aoi.page.set_input_files("[type=file]", a_file("駒.csv", table.encode("cp932")))
    aoi.page.tap(".file-preview .primary")
    aoi.sees("妖怪駒 (48)")


def test_a_deck_travels_by_its_code_and_is_brought_from_its_own_set(phone, url, seated):
    theirs = Owner.copying(url, "tsumi", "Ben's box")
    aoi = phone()
    aoi.visit(f"?set={theirs.set}&deck=giants")
    aoi.page.tap(".sharing summary")
    aoi.tap("Get its code")
    deck_code = aoi.page.inner_text(".sharing .code")

    code, (host, ben) = seated("tsumi", "en-GB", "en-GB")
    ben.visit("?sets")
    ben.page.fill("[name=code]", deck_code.lower())
    ben.page.keyboard.press("Enter")
    ben.sees("Legal", ".totals")
    ben.visit(f"?room={code}")
    host.page.get_by_text("Set: The built-in set").tap()
    host.page.get_by_label("Players may bring").tap()
    ben.choose_deck("Ben's box: Giants")
    host.sees("Ben brings Ben's box")
    host.page.get_by_role("button", name="Read", exact=True).tap()
    host.sees("Orochi", "dialog")


def test_the_host_is_helped_to_fit_the_role_deck_to_the_players(phone, url):
    aoi = phone()
    host = Player(url, aoi.open_room("kemono", "Aoi"), aoi.token())
    host.do(
        "/options", {"deck": ["absolute-raccoon", *host.view()["options"]["deck"][1:]]}, "PATCH"
    )
    for _ in range(3):
        host.do("/bots")
    aoi.sees("To suit 4 players: Citizen (rock) +1, Citizen (no sign) +1", ".fitting")
    aoi.tap("Change the deck so")
    aoi.tap("Start")
    assert "absolute-raccoon" in wait_for(lambda: host.view()["view"])["deck"]


@pytest.mark.parametrize(
    ("game", "sheets", "sizes"),
    [
        (
            "tsumi",
            4 + 2,
            {".face": (50, 50), ".printed-board > *": (54, 54), ".stickers > *": (14, 14)},
        ),
        ("kemono", 3 + 1, {".face": (63, 88)}),
    ],
)
@pytest.mark.parametrize("locale", ["ja", "en-GB"])
def test_sheets_print_on_a4_at_true_size_with_every_word(phone, locale, game, sheets, sizes):
    page = (aoi := phone(locale)).page
    aoi.visit(f"?set={game}&print")
    page.locator(".paper").first.wait_for()
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    assert [(round(float(w) / 72 * 25.4), round(float(h) / 72 * 25.4)) for w, h in boxes] == [
        (210, 297)
    ] * sheets
    page.emulate_media(media="print")
    for selector, size in sizes.items():
        box = page.locator(selector).last.bounding_box()
        assert (box["width"] / MM, box["height"] / MM) == pytest.approx(size, abs=0.1)
    assert not page.locator(".fitted").evaluate_all(
        "all => all.some(e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)"
    )
    assert [fault for fault in own_faults_on(aoi) if fault.startswith("broken word")] == []
    page.emulate_media(media="screen")


def test_the_lobby_shows_the_odds_of_the_role_deck_as_it_changes(phone):
    aoi = phone()
    aoi.open_room("kemono", "Aoi")
    aoi.page.get_by_text("Role cards (9)").tap()
    aoi.sees(f"none (peace) {13 / 42:.0%}", ".deal-odds")
    for change in (
        "Raccoon (rock) fewer",
        "Raccoon (paper) fewer",
        *["Citizen (scissors) more"] * 2,
    ):
        aoi.tap(f"One {change}")
    aoi.sees("none (peace) 100%", ".deal-odds")


def test_a_decks_test_is_shown_until_the_deck_changes(phone):
    """The server's answer is faked, since a busy machine may finish no game in the time."""
    won = WinRate(3, 4, 0.3, 0.95)
    trial = DeckTrial(won, (Opponent("king-rush", Localized("", "King Rush"), won),), "strong", 50)
    aoi = phone()
    aoi.page.route("**/deck-trial", lambda route: route.fulfill(json=asdict(trial)))
    aoi.visit("?set=tsumi&deck=giants")
    with aoi.page.expect_request("**/deck-trial") as asked:
        aoi.tap("Test this deck")
    assert asked.value.post_data_json == {"deck": [*built_in_tiles().decks[-1].tiles]}
    rate = "75% (30%–95%, 4 games)"
    aoi.sees(f"It wins {rate}v King Rush: {rate}Bot play (strong, 50 searches", ".trial")
    aoi.tap("One Kappa more")
    aoi.sees("13 yokai tiles", ".findings")
    assert "13 yokai tiles" in aoi.asks_why_not("Test this deck")
    aoi.sees("The deck has changed since it was tested.", ".trial")
    assert "75%" not in aoi.page.inner_text(".builder")


def test_a_changed_deck_is_not_called_legal_until_it_has_been_checked(phone):
    aoi = phone()
    aoi.visit("?set=tsumi&deck=giants")
    aoi.sees("Legal", ".totals")
    aoi.page.route("**/deck-check", lambda _: None)
    aoi.tap("One Kappa more")
    aoi.sees("13 yokai", ".totals")
    assert "Legal" not in aoi.page.inner_text(".totals")


def test_a_test_in_which_no_game_ended_says_so_and_can_be_run_again(phone, tmp_path):
    with serving(tmp_path, deck_trial_seconds=0) as url:
        aoi = phone(at=url)
        aoi.visit("?set=tsumi&deck=giants")
        aoi.tap("Test this deck")
        aoi.sees("No game ended in time", ".trial")
        expect(aoi.button("Test this deck")).to_be_enabled()
