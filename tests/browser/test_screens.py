"""Audits every screen: axe, target sizes, overflow, disabled reasons, language and furigana."""

from pathlib import Path

import pytest

from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support import tour
from tests.support.audit import faults_on, faults_on_tour
from tests.support.phones import DESKTOP

# In English, the clumsy tour's clean run audits them.
SETTINGS = {"children": {"locale": "ja", "furigana": True}, "desktop": {"screen": DESKTOP}}
ART = Path(__file__).parents[2] / "web" / "src" / "games"


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("walk", tour.WALKS)
def test_every_screen(phone, url, folder, walk, setting):
    aoi = phone(**SETTINGS[setting])
    faults = {name: faults_on_tour(aoi, name) for name in walk(aoi, url, folder)}
    assert len(faults) >= 5
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_audit_finds_what_it_looks_for(phone):
    aoi = phone("ja", furigana=True)
    aoi.page.set_content(
        """<html lang=ja><title>x</title><meta name=viewport content="width=device-width">
        <button disabled>Tiny</button><p style="width:900px;color:#eee">王将</p>"""
    )
    found = " ".join(faults_on(aoi))
    for fault in ("color-contrast", " px", "no reason", "not translated", "no furigana"):
        assert fault in found


def test_every_role_skill_and_tile_has_a_picture_of_its_own():
    box = built_in_cards()
    paths = [
        *(f"tsumi/art/{tile.id}" for tile in built_in_tiles().tiles),
        *(f"kemono/art/skill-{skill.id}" for skill in box.skills),
        *{f"kemono/art/role-{'absolute' if card.absolute else card.role}" for card in box.roles},
    ]
    assert len({(ART / f"{path}.svg").read_text("utf-8") for path in paths}) == len(paths) == 72
