import signal

import pytest
from hypothesis import HealthCheck, settings

from kemonoke.server.settings import Limits
from tests.support.servers import serving

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def url(folder):
    """All tests share one address, and one's heavy requests must not use up another's allowance."""
    with serving(folder, limits=Limits(requests_a_second=100_000)) as address:
        yield address
