"""The dojo, the lessons and the helper."""

from tests.support.tour.common import open_dialog


def dojo(phone, *_):
    page = phone.page
    phone.visit("?dojo")
    page.locator(".puzzle-links .choices").wait_for()
    yield "dojo"
    yield from open_dialog(phone, ".picture-book button", "picture-book")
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
