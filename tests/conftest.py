import gc
import logging
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from kemonoke.server.limits import Limits
from kemonoke.server.ops.logs import TextLines, log
from tests.support.nginx import find_nginx
from tests.support.phones import chromium
from tests.support.postgres import find_postgres, running_postgres
from tests.support.servers import serving

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

# pytest's own report of the log leaves out its fields, and so every trace.
whole_log = logging.StreamHandler()
whole_log.setFormatter(TextLines())
log.addHandler(whole_log)


def pytest_collection_finish():
    """Or the collector walks every imported library, over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def url(folder):
    """All tests share one address, and one's heavy requests must not use up another's allowance."""
    # Bots think at a low priority, and other tests may be using every core.
    with serving(folder, limits=Limits(requests_a_second=100_000, stall_seconds=60)) as address:
        yield address


def _need(name, found):
    if not found:
        give_up = pytest.fail if os.environ.get("NEEDS_SERVICES") else pytest.skip
        give_up(f"{name} is not installed; tools/install-services.sh says how")


@pytest.fixture(scope="session")
def postgres():
    _need("PostgreSQL", find_postgres())
    # Its processes are crashed and the machine is not, so the disk need not be waited for.
    with running_postgres(fsync="off") as server:
        yield server


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """Where a server keeps its rooms: a folder, and then a PostgreSQL URL."""
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("database")


@pytest.fixture(scope="session")
def needs_nginx():
    _need("nginx", find_nginx())


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched
