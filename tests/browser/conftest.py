import pytest

from tests.support.phones import Phone, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def phone(browser, url):
    """Makes phones that share nothing. None may meet a script error or call another host."""
    phones = []

    def make(locale="en-GB", at=url):
        phones.append(Phone(browser, at, locale))
        return phones[-1]

    yield make
    for each in phones:
        assert each.fits()
        each.context.close()
        assert each.faults == []
