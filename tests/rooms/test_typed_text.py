"""Whatever a phone's keyboard types is taken; what could do harm is taken out of it."""

import pytest

from kemonoke import KemonokeError
from kemonoke.rooms.names import checked_name
from kemonoke.rooms.requests import talk
from tests.support.local_room import LocalRoom

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KEPT = [
    "あおい",
    "<b>Ben</b>",
    "Zoë 2",
    "👨‍👩‍👧",
    SCOTLAND,
    SCOTLAND * 24,
    "👩🏽‍🚀" * 24,
    "\U0001fa77",  # Newer than Python 3.11's tables.
    "\uf8ff",  # Apple's own.
    "می\u200cخواهم",
    "葛\U000e0100城",
]
CLEANED = {
    "Ao\u200bi": "Aoi",
    "\ufeffAoi\u2060": "Aoi",
    "a\nb": "a b",
    "a\u2028b": "a b",
    "a\0": "a",
    "\u202eab\u2066": "ab",
    "a\ud800": "a",
    "a\U000e0068\U000e0069": "a",  # Tags outside a flag can carry hidden text.
}


@pytest.mark.parametrize(
    ("typed", "kept"), [*zip(KEPT, KEPT, strict=True), *CLEANED.items()], ids=ascii
)
def test_a_name_or_a_message_is_taken(typed, kept):
    local = LocalRoom("kemono")
    local.by(0, talk.chat, typed, "1")
    assert checked_name(typed, 24) == local.sees().talk[0].text == kept


@pytest.mark.parametrize(
    "name", ["", " 　", "\u3164", "\u200b", "\ud800", "x" * 25, "a" + "\u200db" * 200], ids=ascii
)
def test_a_blank_or_long_name_is_refused(name):
    with pytest.raises(KemonokeError, match="a name"):
        checked_name(name, 24)
