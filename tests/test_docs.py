import doctest
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from kemonoke import catalog
from kemonoke.files.kemono_effects import parse_script
from kemonoke.files.tsumi_effects import parse_ability
from kemonoke.games.kemono.cards import CardSet
from kemonoke.games.kemono.skills import Skill
from kemonoke.games.tsumi.checks import ability_problems
from kemonoke.server.settings import Limits

ROOT = Path(__file__).parents[1]
PAGES = sorted(str(p.relative_to(ROOT)) for p in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")))


@pytest.mark.parametrize("page", PAGES)
def test_its_python_examples_run_and_its_links_lead_somewhere(page):
    path = ROOT / page
    assert not doctest.testfile(str(path), module_relative=False, encoding="utf-8").failed
    links = re.findall(r"\]\(([^)]+)\)", path.read_text("utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []


@pytest.mark.parametrize("page", ["sets.md", "sets.ja.md"])
def test_the_effect_examples_are_playable(page):
    blocks = dict(
        re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)
    )
    for line in blocks["tsumi"].splitlines():
        assert not list(ability_problems(parse_ability(line), ())), line
    for line in blocks["kemono"].splitlines():
        skill = Skill("example", "x", "x", parse_script(line))
        assert not list(CardSet(catalog.built_in_cards().roles, (skill,)).problems()), line


@pytest.mark.parametrize("page", ["hosting.md", "hosting.ja.md"])
def test_every_limit_is_stated_with_its_default(page):
    rows = re.findall(
        r"^\| `(\w+)` \| ([\d,]+) \|", (ROOT / "docs" / page).read_text("utf-8"), re.M
    )
    assert {name: int(default.replace(",", "")) for name, default in rows} == asdict(Limits())
