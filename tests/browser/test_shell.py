def test_the_language_follows_the_browser_and_a_switch_is_kept(phone):
    aoi = phone("ja")
    aoi.visit()
    aoi.sees("今夜は何であそぶ？")
    aoi.tap("EN")
    aoi.sees("What shall we play?")
    aoi.page.reload()
    aoi.sees("What shall we play?")


def test_joining_by_a_code_typed_in_any_case_with_names_kept_as_text(phone):
    aoi, ben = phone(), phone()
    code = aoi.open_room("kemono", "<i>Aoi</i>")
    ben.visit()
    ben.page.fill("[name=code]", "nope")
    ben.tap("Join")
    ben.sees("There is no room with that code")
    ben.page.fill("[name=code]", f" {code.lower()} ")
    ben.tap("Join")
    ben.button("Join room").wait_for()  # The home page has a name field too.
    ben.page.fill("[name=name]", "Ben")
    ben.tap("Join room")
    ben.sees("<i>Aoi</i>", ".members")
    aoi.manage("Ben", "Remove from the room")
    aoi.confirm()
    ben.sees("the host removed you")


def test_the_rules_show_their_labels_in_both_languages(phone):
    aoi = phone()
    for game in ("kemono", "tsumi"):
        aoi.open_room(game, "Aoi")
        for rules, close, switch, labels in (
            ("Rules", "Close", "日本語", ("[printed]", "[ruling]", "[stand-in]")),
            ("ルール", "とじる", "EN", ("[原文]", "[裁定]", "[代用]")),
        ):
            aoi.tap(rules, ".top")
            aoi.page.tap(".other-form")
            for label in labels:
                aoi.sees(label, "dialog")
            aoi.tap(close)
            aoi.tap(switch, ".top")


def test_the_first_load_is_under_250_kb(phone):
    aoi = phone("ja", furigana=True)
    aoi.visit()
    aoi.page.locator("ruby").first.wait_for()
    aoi.page.wait_for_load_state("networkidle")
    sizes = aoi.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 250_000


def test_furigana_is_switched_on_in_the_menu_and_spares_peoples_names(phone):
    aoi = phone("ja")
    aoi.open_room("tsumi", "山姥の手札")
    aoi.tap("メニュー")
    aoi.page.get_by_label("ふりがな").check()
    aoi.close_dialog()
    aoi.sees("部屋へやの コード", ".invitation")
    assert aoi.page.locator(".members strong ruby").count() == 0
    aoi.tap("ルール")
    aoi.page.tap(".other-form")
    aoi.sees("王将おうしょう", ".rules")


COUNT_NOTES = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) { notes++; start.apply(this, at) }"""
COUNT_MOTION = """window.motions = 0;
    addEventListener("animationstart", () => motions++);
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { motions++; return animate.apply(this, how) }"""


def deploy_in_the_lesson(aoi):
    aoi.visit("?lesson=tsumi")
    aoi.select("deploy bakeneko a1")
    aoi.step("deploy bakeneko a1")
    aoi.tap("Suggested")
    aoi.sees("walk two squares")


def test_sound_plays_until_it_is_turned_off(phone):
    aoi = phone(moving=True)
    aoi.page.add_init_script(COUNT_NOTES)
    deploy_in_the_lesson(aoi)
    aoi.select("move a1 a3")
    aoi.step("move a1 a3")
    aoi.page.wait_for_function("notes > 0")
    aoi.tap("Menu")
    aoi.page.get_by_label("Sound").uncheck()
    aoi.page.evaluate("sessionStorage.clear()")  # Or the lesson would go on from where it is.
    deploy_in_the_lesson(aoi)
    assert aoi.page.evaluate("notes") == 0


def test_tiles_move_unless_motion_is_to_be_reduced(phone):
    for moving in (True, False):
        aoi = phone(moving=moving)
        aoi.page.add_init_script(COUNT_MOTION)
        deploy_in_the_lesson(aoi)
        assert (aoi.page.evaluate("motions") > 0) == moving


def test_back_closes_a_dialog_and_only_then_leaves_the_room(phone):
    aoi = phone()
    aoi.open_room("kemono", "Aoi")
    aoi.tap("Rules")
    aoi.page.go_back()
    aoi.page.locator("dialog").wait_for(state="detached")
    aoi.tap("Menu")
    aoi.close_dialog()
    aoi.sees("Room code")
    aoi.page.go_back()
    aoi.sees("What shall we play?")
