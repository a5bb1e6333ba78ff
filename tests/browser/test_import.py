"""An import shows what it read, and keeps nothing until its owner agrees."""

from tests.support.editing import a_file, choose, new_set
from tests.support.set_files import WESTERN, WESTERN_NAME

TABLE = "id,kind,name,memo\nk,king,<b>Ace</b>,cute"


def pick(phone, data, within="main"):
    phone.page.set_input_files(f"{within} [accept*=csv]", a_file("mine.csv", data))


def test_a_misread_name_is_seen_and_mended_with_another_encoding(phone):
    aoi = phone()
    aoi.visit("?sets")
    pick(aoi, WESTERN)
    aoi.sees("King痴 Prot馮馥", ".file-preview .names")
    aoi.sees("choose another encoding", ".file-preview")
    choose(aoi, "Encoding", "Western (Windows)")
    aoi.sees(WESTERN_NAME, ".file-preview .names")
    aoi.tap("Make it a set")
    aoi.sees(WESTERN_NAME, ".king-pile")


def test_text_in_no_guessed_encoding_can_still_be_opened(phone):
    aoi = phone()
    aoi.visit("?sets")
    pick(aoi, "id,kind,name\nk,king,Café\n".encode("cp1252"))
    aoi.sees("choose its encoding", "main [role=alert]")
    choose(aoi, "Encoding", "Western (Windows)")
    aoi.sees("Café", ".file-preview .names")


def test_a_sets_cards_are_replaced_only_after_the_preview_is_accepted(phone):
    aoi = phone()
    new_set(aoi, "tsumi", copy=True)
    aoi.page.tap(".files summary")
    pick(aoi, TABLE.encode(), ".files")
    aoi.sees('the column "memo"', ".passed-over")
    aoi.sees("it needs 4 kinds of yokai", ".unfinished")
    aoi.tap("Cancel")
    aoi.page.reload()
    aoi.sees("Kappa", ".yokai-pile")

    aoi.page.tap(".files summary")
    pick(aoi, b"id,kind,name,role,sign,copies\nc,role,C,citizen,rock,9", ".files")
    aoi.sees("for the other game", ".file-preview [role=alert]")
    assert aoi.page.locator(".file-preview .primary").count() == 0
    pick(aoi, TABLE.encode(), ".files")
    aoi.tap("Replace them all")
    aoi.sees("<b>Ace</b>", ".king-pile")
    assert aoi.page.locator(".yokai-pile .entry").count() == 0
