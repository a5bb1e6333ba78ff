"""What each release promised still holds. Pin a new release in a new file; never edit one."""

import json
from pathlib import Path

import pytest

from tests.support.compatibility import differences
from tests.support.surface import surface

SURFACES = Path(__file__).parent / "surfaces"
RULES_REVISIONS = {"805186a": 1}


@pytest.mark.parametrize("release", sorted(SURFACES.glob("*.json")), ids=lambda path: path.stem)
def test_nothing_that_was_released_has_been_renamed_removed_or_changed(release, tmp_path):
    present = surface(tmp_path, RULES_REVISIONS[release.stem])
    assert list(differences(present, json.loads(release.read_text("utf-8")))) == []
