"""What the walks share."""

NAMES = ("Aoi", "Ben", "Chihiro", "Dai", "Emi", "Fumiko", "Goro")
CHAT = "Good luck!"
FILE = "x.csv"


def open_dialog(phone, opener, name):
    phone.page.locator(opener).first.tap()
    phone.page.locator("dialog > :nth-child(2):not(:empty)").last.wait_for()
    yield name
    phone.close_dialog()


def unfold(phone, within="main"):
    for summary in phone.page.locator(f"{within} summary").all():
        summary.tap()
