import pytest

from tests.support.site import static_host, until_ready


@pytest.fixture
def host():
    with static_host() as serving:
        yield serving


@pytest.fixture
def offline(phone, host):
    """Makes a phone that has opened the app once, and then lost the network."""

    def make(*arguments, **settings):
        made = phone(*arguments, at=host.url, **settings)
        made.visit()
        made.page.wait_for_function("() => navigator.serviceWorker.controller")
        host.is_down = True
        made.context.set_offline(True)
        made.page.reload()
        until_ready(made.page)
        return made

    return make
