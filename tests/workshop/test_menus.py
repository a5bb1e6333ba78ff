"""Whatever an owner chooses from the effect menus is kept, or refused by a rule in their words."""

from dataclasses import replace
from random import Random

import pytest

from kemonoke import KemonokeError
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.cards.skills import Fact, Mark, Script, Skill, Tell
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.workshop import drafts
from tests.support import inventions

BOX = replace(built_in_cards(), skills=())


def told_and_broken(sets, cards, pile, card):
    """What saving it says, and the rules that it breaks as it was chosen."""
    broken = drafts.problems_of(sets, replace(cards, **{pile: (*getattr(cards, pile), card)}))
    try:
        told = drafts.problems_of(sets, drafts.with_card(sets, cards, pile, card))
    except KemonokeError as error:
        return set(error.messages), {each.text for each in broken}
    return {each.text for each in told}, {each.text for each in broken}


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        (Mark("mark", "you", ""), "効果: マーカーの名前は1字から20字までです"),
        (Tell("learn", Fact("card", "you")), "効果: 何と比べるかを決めてください"),
    ],
)
def test_a_kemono_effect_that_has_no_text_is_told_its_rule(effect, told):
    skill = Skill("new", "新", "", Script(None, (effect,)))
    assert [each.ja for each in told_and_broken(KEMONO.sets, BOX, "skills", skill)[0]] == [told]


def test_no_kemono_effect_gets_the_parsers_message():
    rng = Random(0)
    for _ in range(150):
        skill = Skill("new", "新", "", inventions.unchecked_script(rng))
        told, broken = told_and_broken(KEMONO.sets, BOX, "skills", skill)
        assert told <= broken, skill.script
        assert all(each.ja != each.en for each in told)


def test_no_tsumi_effect_gets_the_parsers_message():
    rng, tiles = Random(0), built_in_tiles()
    for _ in range(150):
        skill = inventions.unchecked_ability(rng, rng.choice(["always", "deploy", "attacked"]))
        tile = replace(tiles.tiles[0], id="new", skill=skill)
        told, broken = told_and_broken(TSUMI.sets, tiles, "tiles", tile)
        assert told <= broken, skill
        assert all(each.ja != each.en for each in told)
