"""Our tile set as a whole. Each ability also has a test of its own."""

from collections import Counter
from pathlib import Path
from typing import get_args

from kemonoke.games.tsumi.cards import abilities
from kemonoke.games.tsumi.cards.set_format import built_in_tiles

SET = built_in_tiles()
YOKAI = [tile for tile in SET.tiles if tile.kind == "yokai"]
ABILITIES = [ability for tile in SET.tiles for ability in (tile.skill, tile.special) if ability]
EFFECTS = [effect for ability in ABILITIES for effect in abilities.every_effect(ability.effects)]


def test_its_size():
    assert Counter(tile.tribe for tile in YOKAI) == dict.fromkeys(get_args(abilities.Tribe), 6)
    assert len(SET.tiles) - len(YOKAI) == 10
    assert sum(tile.promotes_from is not None for tile in YOKAI) >= 6
    assert sum(tile.special is not None for tile in YOKAI) >= 12
    assert {tile.level for tile in YOKAI} == {1, 2, 3, 4, 5}
    assert max(tile.steps for tile in YOKAI) == 2


def test_everything_is_named_in_both_languages():
    assert all(not tile.name.isascii() and tile.name_en.isascii() for tile in SET.tiles)
    assert all(tile.skill_name and tile.skill_name_en for tile in YOKAI if tile.skill)
    assert all(tile.special_name and tile.special_name_en for tile in YOKAI if tile.special)


def test_it_uses_the_whole_vocabulary():
    whoms = [effect.whom for effect in EFFECTS if effect.whom]
    attacks = [effect for effect in EFFECTS if effect.verb == "attack"]
    assert {ability.when for ability in ABILITIES} == set(get_args(abilities.When))
    assert {effect.verb for effect in EFFECTS} == set(get_args(abilities.Verb))
    assert {effect.stat for effect in EFFECTS} >= set(get_args(abilities.Stat))
    assert {whom.who for whom in whoms} == set(get_args(abilities.Who))
    assert {whom.line for whom in whoms} >= set(get_args(abilities.Line))
    for narrowing in ("within", "tribe", "name", "highest_level", "damaged", "or_king"):
        assert any(getattr(whom, narrowing) for whom in whoms), narrowing
    assert all(map(any, zip(*((a.bonus, a.range > 1, a.amount) for a in attacks), strict=True)))


def test_every_ability_has_a_test():
    def has_test(module, tile):
        source = Path(__file__).with_name(module).read_text("utf-8")
        return f"def test_{tile.id.replace('-', '_')}_" in source

    for tile in SET.tiles:
        if tile.skill:
            assert has_test("test_skills.py" if tile in YOKAI else "test_kings.py", tile), tile.id
        if tile.special:
            assert has_test("test_specials.py", tile), tile.id


def test_the_starters_are_legal_and_one_is_light_and_fast_where_the_other_is_heavy():
    tiles = {tile.id: tile for tile in YOKAI}
    rush, brawl = ([tiles[t] for t in deck.tiles if t in tiles] for deck in SET.decks[:2])
    assert not [problem for deck in SET.decks for problem in SET.deck_problems(deck.tiles)]
    assert sum(tile.level for tile in rush) < sum(tile.level for tile in brawl)
    assert sum(tile.steps for tile in rush) > sum(tile.steps for tile in brawl)
