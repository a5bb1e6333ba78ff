"""Random valid sets that use the whole of each vocabulary, to try the engines with."""

from dataclasses import replace
from itertools import product
from typing import get_args

from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.rules.roles import MEDALS, RoleCard
from kemonoke.games.tsumi.cards import abilities
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, Whom
from kemonoke.games.tsumi.cards.ability_checks import (
    COUNTED,
    SWITCHES,
    WITHOUT_WHOM,
    ability_problems,
)
from kemonoke.games.tsumi.cards.tiles import ReadyDeck, Tile, TileSet

NAMES = [f"妖{number}" for number in range(12)]


def any_of(rng, words):
    return rng.choice(get_args(words))


def rarely(rng, value):
    return value if rng.random() < 0.12 else None


def tile_set(rng):
    yokai = [_yokai(rng, number) for number in range(len(NAMES))]
    kings = [Tile(f"k{n}", "king", f"王{n}", skill=ability(rng, "flip")) for n in range(3)]
    tiles = (*yokai, *kings)
    return TileSet(tiles, (ReadyDeck("all", "all", "all", tuple(tile.id for tile in tiles)),))


def _yokai(rng, number):
    when = rng.choice(
        [when for when in get_args(abilities.When) if when not in ("special", "flip")]
    )
    return Tile(
        f"y{number}",
        "yokai",
        NAMES[number],
        tribe=rng.choice(["brave", "eerie"]),
        level=rng.choice([1, 1, 2, 2, 3]),
        move=rng.choice(["walk", "diagonal", "jump"]),
        steps=rng.randint(2, 3),
        promotes_from=rng.choice([None, *NAMES]),
        skill=ability(rng, when),
        special=ability(rng, "special"),
        special_cost=rng.randint(0, 1),
    )


def ability(rng, when):
    while True:
        found = unchecked_ability(rng, when)
        if not any(ability_problems(found, NAMES)):
            return found


def unchecked_ability(rng, when):
    return Ability(when, _effects(rng, when), optional=rng.random() < 0.2)


def _effects(rng, when):
    return tuple(_effect(rng, when) for _ in range(rng.choice([1, 1, 2, 3])))


def _effect(rng, when):
    verb = "change" if when == "always" else any_of(rng, abilities.Verb)
    effect = Effect(verb, None if verb in WITHOUT_WHOM else _whom(rng))
    match verb:
        case "attack":
            extras = {"bonus": rng.randint(-1, 1), "range": rng.randint(1, 3)}
            return replace(effect, amount=rng.randint(0, 1), **extras)
        case "swap":
            return replace(effect, partner=rng.choice(["self", "attacker", "target", "them"]))
        case "place":
            landing = any_of(rng, abilities.Landing)
            return replace(effect, landing=landing, range=2 if landing == "near" else 1)
        case "change":
            stat = any_of(rng, abilities.Stat)
            until = None if when == "always" else any_of(rng, abilities.Until)
            amount = 1 if stat in SWITCHES else rng.choice([-2, -1, 1, 2])
            return replace(effect, stat=stat, until=until, amount=amount)
        case "roll":
            faces = tuple(rng.sample(get_args(abilities.Face), 3))
            otherwise = _effects(rng, when) if rng.random() < 0.5 else ()
            return replace(effect, faces=faces, then=_effects(rng, when), otherwise=otherwise)
    return replace(effect, amount=rng.randint(1, 2) if verb in COUNTED else 0)


def _whom(rng):
    whom = Whom(
        rng.choice([*get_args(abilities.Who), "one", "all"]),
        or_king=bool(rarely(rng, True)),
        within=rng.choice([None, None, 1, 2]),
        line=rarely(rng, any_of(rng, abilities.Line)),
        tribe=rarely(rng, "brave"),
        name=rarely(rng, rng.choice(NAMES)),
        lowest_level=rarely(rng, 2),
        highest_level=rarely(rng, rng.randint(2, 3)),
        damaged=bool(rarely(rng, True)),
    )
    if whom.who not in ("one", "all"):
        return whom
    if rarely(rng, True):
        return replace(whom, who="all", among="king", or_king=False)
    return replace(whom, among=rng.choice(["allies", "enemies", "yokai"]), other=rng.random() < 0.3)


def card_set(rng):
    own = tuple(skills.Skill(f"s{number}", "s", "s", script(rng)) for number in range(9))
    return replace(built_in_cards(), skills=own)


def script(rng):
    roles = built_in_cards().roles
    while True:
        found = unchecked_script(rng)
        if not any(CardSet(roles, (skills.Skill("s", "s", "s", found),)).problems()):
            return found


def unchecked_script(rng):
    return skills.Script(rng.choice([None, *get_args(skills.Naming)]), _skill_effects(rng))


def _skill_effects(rng, nested=False):
    return tuple(_skill_effect(rng, nested) for _ in range(rng.choice([1, 1, 2, 3])))


def _skill_effect(rng, nested):
    def who():
        return any_of(rng, skills.Who)

    def where():
        return rng.choice([who(), who(), "centre", "discards"])

    def cards():
        picking = any_of(rng, skills.Picking)
        return skills.Cards(where(), picking, 1 if picking == "all" else rng.randint(1, 2))

    def fact():
        values = {"card": "fennec", "role": "citizen", "team": "raccoon", "sign": "rock"}
        topic = any_of(rng, skills.Topic)
        compared = rng.choice([{}, {"equals": values[topic]}, {"other": who()}])
        return skills.Fact(topic, who(), **compared)

    def inner():
        return _skill_effects(rng, nested=True)

    simple = [
        lambda: skills.Look(rng.choice(["see", "show"]), cards()),
        lambda: skills.Move("move", cards(), where()),
        lambda: skills.Move("move", cards(), where()),
        lambda: skills.Swap("swap", cards(), cards()),
        lambda: skills.Swap("swap", cards(), cards()),
        lambda: skills.Shuffle("shuffle", (where(), where())),
        lambda: skills.Tell(rng.choice(["learn", "announce", "signal"]), fact()),
        lambda: rng.choice([skills.Mark("mark", who(), "印"), skills.Shield("shield", who())]),
        lambda: rng.choice(
            [skills.Weigh("weigh", who(), rng.randint(0, 2)), skills.ByHand("by-hand")]
        ),
    ]
    branching = [
        lambda: skills.If("if", fact(), inner(), rng.choice([(), inner()])),
        lambda: skills.Either("either", (inner(), inner())),
    ]
    return rng.choice(simple if nested else simple + branching * 2)()


def role_cards(rng):
    """A box of 17 or more, with no recommended decks."""
    kinds = [
        *product(("citizen", "raccoon", "cow"), ("rock", "scissors", "paper"), [False]),
        *(("citizen", "none", False), ("fennec", "none", False), ("raccoon", "none", True)),
    ]
    medals = dict(zip(("citizen", "raccoon", "cow"), rng.sample(MEDALS, 3), strict=True))
    drawn = (
        RoleCard(
            f"r{n}", f"役{n}", "", role, sign, medals.get(role, "gold"), rng.randint(2, 4), top
        )
        for n, (role, sign, top) in enumerate(rng.choices(kinds, k=8))
    )
    return (*drawn, RoleCard("fennec", "フェネック", "", "fennec", "none", "bronze", 1))


def wordy_tile_set(rng, count):
    """Every name and wording is as long as it may be, in characters that take four bytes."""

    def text(length):
        return "".join(map(chr, rng.choices(range(0x20000, 0x2A000), k=length)))

    names = ("name_en", "skill_name", "special_name", "skill_name_en", "special_name_en")
    return TileSet(
        tuple(
            replace(tile, printed=text(400), **{name: text(80) for name in names})
            for tile in large_tile_set(rng, count).tiles
        )
    )


def large_tile_set(rng, count):
    yokai = (replace(_yokai(rng, n % len(NAMES)), id=f"y{n}") for n in range(count - 3))
    return TileSet((*yokai, *tile_set(rng).tiles[-3:]))
