def test_the_language_follows_the_browser_and_a_switch_is_kept(phone):
    aoi = phone("ja")
    aoi.page.goto(aoi.url)
    aoi.sees("今夜は何であそぶ？")
    aoi.tap("EN")
    aoi.sees("What shall we play?")
    aoi.page.reload()
    aoi.sees("What shall we play?")


def test_joining_by_a_code_typed_in_any_case_with_names_kept_as_text(phone):
    aoi, ben = phone(), phone()
    code = aoi.open_room("kemono", "<i>Aoi</i>")
    ben.page.goto(ben.url)
    ben.page.fill("[name=code]", "nope")
    ben.tap("Join")
    ben.sees("There is no room with that code")
    ben.page.fill("[name=code]", f" {code.lower()} ")
    ben.tap("Join")
    ben.tap("Join room")
    ben.sees("Enter a name")
    ben.page.fill("[name=name]", "Ben")
    ben.tap("Join room")
    ben.sees("<i>Aoi</i>", ".members")
    aoi.tap("Remove Ben")
    ben.sees("You are not in this room")


def test_the_rules_show_their_labels_in_both_languages(phone):
    aoi = phone()
    for game in ("kemono", "tsumi"):
        aoi.open_room(game, "Aoi")
        for rules, close, switch, labels in (
            ("Rules", "Close", "日本語", ("[printed]", "[ruling]", "[stand-in]")),
            ("ルール", "とじる", "EN", ("[原文]", "[裁定]", "[代用]")),
        ):
            aoi.tap(rules, ".top")
            for label in labels:
                aoi.sees(label, "dialog")
            aoi.tap(close)
            aoi.tap(switch, ".top")
