"""What each release promised still holds. Pin a new release in a new file; never edit one."""

import json
from pathlib import Path

import pytest

from tests.support.surface import differences, surface

RELEASES = sorted((Path(__file__).parent / "surfaces").glob("*.json"))


@pytest.fixture(scope="module")
def present(tmp_path_factory):
    return surface(tmp_path_factory.mktemp("surface"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_nothing_that_was_released_has_been_renamed_removed_or_changed(present, release):
    assert list(differences(present, json.loads(release.read_text("utf-8")))) == []
