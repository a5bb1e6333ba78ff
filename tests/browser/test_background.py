"""What brings a player to the page: turn alerts, shared links, and the home screen."""

from playwright.sync_api import expect

from tests.support.phones import HOST
from tests.support.servers import Player, started

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# The headless browser has nowhere to show a notification, and so refuses them all.
NOTIFICATIONS = """
    window.shown = [];
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    ServiceWorkerRegistration.prototype.showNotification = async function (title, { body }) {
        shown.push([title, body, !!this.active]);
    };
"""


def waiting_in_the_background(phone, url):
    first, second = started(url, "tsumi", 2)
    phone.come_back_to(second.room, "tsumi", second.token)
    phone.page.locator(".board").wait_for()
    phone.tap("Menu")
    phone.page.get_by_label("Tell me of my turn").tap()
    phone.close_dialog()
    phone.page.evaluate(HIDE, True)
    return first


def test_a_player_who_asked_is_notified_of_their_turn(phone, url):
    ben = phone(at=url.replace("127.0.0.1", "localhost"))
    ben.context.add_init_script(NOTIFICATIONS)
    aoi = waiting_in_the_background(ben, url)
    ben.page.wait_for_function("async () => (await navigator.serviceWorker.getRegistrations())[0]")
    assert ben.page.evaluate("shown") == []
    aoi.act("end")
    ben.page.wait_for_function("() => shown.length")
    [(title, game, _)] = ben.page.evaluate("shown")
    assert title == "It is your turn"
    assert "Tsumi" in game


def test_on_plain_http_the_tabs_title_tells_it_until_they_are_back(phone, url):
    aoi = waiting_in_the_background(ben := phone(), url)
    ben.sees("a sound and the tab's title", ".notice")
    aoi.act("end")
    expect(ben.page).to_have_title("● It is your turn")
    ben.page.evaluate(HIDE, False)
    expect(ben.page).to_have_title("kemonoke")


def test_a_shared_link_asks_line_for_the_usual_browser(phone):
    aoi, ben = phone(), phone()
    aoi.context.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    code = aoi.open_room("kemono", "Aoi")
    aoi.tap("Share link")
    link = aoi.page.evaluate("shared")
    assert link.endswith(f"?room={code}&openExternalBrowser=1")
    ben.page.goto(link)
    ben.sees(f"Join room {code}")
    assert ben.page.url.endswith(f"?room={code}")


def test_a_servers_page_has_what_a_home_screen_needs(phone, url):
    aoi = phone()
    aoi.visit("?room=NOROOM")
    found = aoi.context.new_cdp_session(aoi.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{aoi.url}/"
    icons = [icon["url"] for icon in found["manifest"]["icons"]]
    icons.append(aoi.page.evaluate("document.querySelector('[rel=apple-touch-icon]').href"))
    for icon in icons:
        assert Player.http.get(icon.replace(HOST, "127.0.0.1")).content.startswith(b"\x89PNG")
