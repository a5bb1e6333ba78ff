"""An owner at the editor, in any language: menus are found by their place in the page."""


def new_set(phone, game, copy=False):
    phone.visit("?sets")
    phone.page.locator(f".game-sets.{game} [type=submit]").nth(int(copy)).tap()
    phone.page.locator(".pile").first.wait_for()
    return phone.page.url.rpartition("=")[2]


def open_as_maker(phone, owner, query=""):
    phone.visit(f"?set={owner.set}{query}#edit={owner.token}")
    phone.page.locator(".workshop h1").wait_for()


def go_back(phone):
    phone.page.tap(".heading button")
    phone.page.locator(".pile").first.wait_for()


def new_card(phone, kind, name):
    phone.page.tap(f".{kind}-pile .primary")
    phone.page.fill("[name=name]", name)


def saved(phone):
    phone.page.locator(".saving.saved").wait_for()


def done(phone):
    saved(phone)
    phone.page.tap(".dock .primary")
    phone.page.locator(".pile").first.wait_for()


def choose(phone, label, option, within="body"):
    """In the last menu with this label."""
    menus = phone.page.locator(f"{within} label.option:has(select)")
    menu = menus.filter(has=phone.page.get_by_text(label, exact=True)).last.locator("select")
    menu.select_option(label=option)


def a_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}
