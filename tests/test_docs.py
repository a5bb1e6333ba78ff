import doctest
import re
from dataclasses import asdict
from inspect import signature
from pathlib import Path

import pytest

from kemonoke.cli.serve import serve
from kemonoke.games.kemono.cards import effect_grammar as kemono_words
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.cards.skills import Skill
from kemonoke.games.tsumi.cards import effect_grammar as tsumi_words
from kemonoke.games.tsumi.cards.ability_checks import ability_problems
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.server.limits import Limits

ROOT = Path(__file__).parents[1]
PAGES = sorted(str(p.relative_to(ROOT)) for p in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")))


@pytest.mark.parametrize("page", PAGES)
def test_its_python_examples_run_and_its_links_lead_somewhere(page):
    path = ROOT / page
    assert not doctest.testfile(str(path), module_relative=False, encoding="utf-8").failed
    links = re.findall(r"\]\(([^)#]+)[^)]*\)", path.read_text("utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []


def examples(page, game):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(f"```{game}\n(.*?)```", text, re.S)[1].splitlines()


@pytest.mark.parametrize("page", ["effects.md", "effects.ja.md"])
def test_the_effect_examples_are_playable(page):
    roles = built_in_cards().roles
    for line in examples(page, "tsumi"):
        assert not list(ability_problems(parse_ability(line), ["河童"])), line
    for line in examples(page, "tsumi-king"):
        assert not list(ability_problems(parse_ability(line, "flip"), [])), line
    for line in examples(page, "kemono"):
        skill = Skill("example", "x", "x", parse_script(line, {c.name: c.id for c in roles}))
        assert not list(CardSet(roles, (skill,)).problems()), line


@pytest.mark.parametrize(
    ("page", "language_name"), [("effects.md", "ENGLISH"), ("effects.ja.md", "JAPANESE")]
)
@pytest.mark.parametrize(("game", "words"), [("tsumi", tsumi_words), ("kemono", kemono_words)])
def test_every_word_has_an_example(page, language_name, game, words):
    language = getattr(words, language_name)
    used = {
        str(word) for line in examples(page, game) for word in language.read(line, "start_skill")[0]
    }
    for line in examples(page, "tsumi-king") if game == "tsumi" else ():
        used.update(map(str, language.read(line, "start_bare")[0]))
    assert set(language.terminals) - used == set()


@pytest.mark.parametrize("page", ["hosting.md", "hosting.ja.md"])
def test_every_limit_is_stated_with_its_default(page):
    rows = re.findall(
        r"^\| `(\w+)` \| ([\d,]+) \|", (ROOT / "docs" / page).read_text("utf-8"), re.M
    )
    assert {name: int(default.replace(",", "")) for name, default in rows} == asdict(Limits())


@pytest.mark.parametrize("page", ["hosting.md", "hosting.ja.md"])
def test_every_setting_is_stated(page):
    stated = re.findall(r"^\| `--([\w-]+)` \|", (ROOT / "docs" / page).read_text("utf-8"), re.M)
    assert {flag.replace("-", "_") for flag in stated} == set(signature(serve).parameters)
