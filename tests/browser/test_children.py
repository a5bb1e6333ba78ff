"""Easy words, the pointing hand, reading aloud and the rules in pictures."""

import pytest
from playwright.sync_api import expect

from tests.support.phones import SMALL
from tests.support.servers import started

VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    speechSynthesis.getVoices = () => [{ lang: "%s", localService: %s }];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
"""
WITHOUT_FURIGANA = """(element) => {
    const copy = element.cloneNode(true);
    for (const reading of copy.querySelectorAll("rt")) reading.remove();
    return copy.textContent;
}"""
AT_THE_FINGERTIP = """() => {
    const hand = document.querySelector(".pointing-hand:not([hidden])");
    const { left, top } = hand?.style ?? {};
    const control = hand && document.elementFromPoint(parseFloat(left), parseFloat(top));
    return control?.closest("button");
}"""


def test_a_child_wins_the_tsumi_lesson_by_tapping_where_the_hand_points(phone):
    aoi = phone("ja", furigana=True)
    aoi.visit("?lesson=tsumi")
    aoi.sees("王おうさまの", ".coach")
    first = aoi.page.locator(".coach p").evaluate(WITHOUT_FURIGANA)
    assert first.startswith("あいての 王さまの こまを ぜんぶ めくれば")
    assert first.endswith("マスに 出そう。")
    for _ in range(20):
        if aoi.page.locator(".outcome").count():
            break
        aoi.page.wait_for_timeout(200)  # The hand looks for its next place a few times a second.
        found = aoi.page.wait_for_function(
            f"() => ({AT_THE_FINGERTIP})() ?? document.querySelector('.outcome h2')"
        )
        found.as_element().tap()
    aoi.sees("あなたの 勝かち！")
    expect(aoi.page.locator(".outcome button")).to_be_in_viewport(ratio=1)


def test_the_kemono_lessons_first_button_shows_on_a_small_phone(phone):
    aoi = phone("ja", screen=SMALL, furigana=True)
    aoi.visit("?lesson=kemono")
    expect(aoi.page.locator("[data-step=ready]")).to_be_in_viewport(ratio=1)


def test_a_users_own_words_are_left_as_they_are(phone, url):
    [host, _] = started(url, "tsumi", 2)
    aoi = phone("ja", furigana=True)
    aoi.come_back_to(host.room, "tsumi", host.token)
    aoi.page.locator(".board").wait_for()
    aoi.chat("王将に出陣するのは手元の駒です")


def test_prompts_are_read_aloud_and_a_secret_only_when_asked(phone, url):
    host, *guests = started(url, "kemono", 3)
    aoi = phone(**{"read-aloud": True})
    aoi.context.add_init_script(VOICES % ("en-GB", "true"))
    aoi.come_back_to(host.room, "kemono", host.token)
    aoi.page.wait_for_function("() => spoken.includes('Look at your hand')")
    with aoi.holding_the_hand():
        pass
    for player in (host, *guests):
        player.act("ready")
    aoi.page.locator(".usable", has_text="Scent").tap()
    aoi.page.wait_for_function("() => spoken.at(-1).includes('Choose one other player')")
    aoi.tap("Guest 1", "dialog")
    aoi.page.tap("dialog [data-step]")
    aoi.page.locator(".found").first.wait_for()
    aoi.page.wait_for_timeout(600)
    roles = ("Citizen", "Raccoon", "Cow")
    assert not any(role in text for text in aoi.page.evaluate("spoken") for role in roles)
    aoi.tap("Read this aloud")
    assert any(role in aoi.page.evaluate("spoken.at(-1)") for role in roles)


@pytest.mark.parametrize(
    ("voice", "offered"), [(("ja-JP", "true"), 1), (("ja-JP", "false"), 0), (("en-GB", "true"), 0)]
)
def test_reading_is_offered_only_with_a_voice_on_the_device_for_the_language(phone, voice, offered):
    aoi = phone("ja")
    aoi.context.add_init_script(VOICES % voice)
    aoi.visit()
    aoi.tap("メニュー")
    aoi.sees("音を鳴らす", "dialog")
    assert aoi.page.get_by_label("声で読み上げる").count() == offered


@pytest.mark.parametrize(
    ("game", "drawn"), [("kemono", ".card, .some-skills, .pointed-at"), ("tsumi", ".lit")]
)
def test_each_page_of_the_rules_has_a_drawing_and_the_labels_are_one_tap_away(phone, game, drawn):
    aoi = phone()
    aoi.visit(f"?lesson={game}")
    aoi.tap("Rules")
    for number in range(1, 6):
        aoi.sees(f"{number} / 5", ".page-turns")
        expect(aoi.page.locator(".drawing").locator(drawn).first).to_be_in_viewport(ratio=1)
        expect(aoi.page.locator(".other-form")).to_be_in_viewport(ratio=1)
        if number < 5:
            aoi.tap("Next page")
    aoi.tap("The full rules")
    aoi.sees("[ruling]", "dialog")
