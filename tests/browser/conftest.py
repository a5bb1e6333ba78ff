import pytest

from tests.support.phones import Phone
from tests.support.servers import serving


@pytest.fixture
def phone(browser, url):
    """Makes phones with separate storage. A script error or a call to another host fails."""
    phones = []

    def make(locale="en-GB", at=url, **settings):
        phones.append(Phone(browser, at, locale, **settings))
        return phones[-1]

    yield make
    for each in phones:
        assert each.fits()
        each.context.close()
        assert each.faults == []


@pytest.fixture
def seated(phone):
    """Makes a lobby with a phone for each locale; gives its code and the phones."""

    def make(game, *locales, **settings):
        phones = [phone(locale, **settings) for locale in locales]
        code = phones[0].open_room(game, "Aoi")
        for guest, name in zip(phones[1:], ("Ben", "Chihiro", "Dai", "Emi"), strict=False):
            guest.join(code, name)
            phones[0].sees(name, ".members")
        return code, phones

    return make


@pytest.fixture
def impatient(tmp_path):
    """A server that counts a member as away after one second of silence."""
    with serving(tmp_path, away_seconds=1, absent_seconds=1) as address:
        yield address
