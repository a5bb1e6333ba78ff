"""Legal sets that are built to cost the engines and the bots as much as they can."""

from dataclasses import replace

from kemonoke.core.game import CHANCE, draw_outcome
from kemonoke.core.serialization import to_json
from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.cards.skills import Cards, Fact
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, Whom
from kemonoke.games.tsumi.cards.tiles import ReadyDeck, Tile, TileSet
from kemonoke.games.tsumi.definition import TSUMI

MOST_SKILLS = 90


def box_of(*effects, copies=MOST_SKILLS):
    """Seven seats, and copies of a skill that chooses two players."""
    script = skills.Script("two", effects)
    own = tuple(skills.Skill(f"s{number}", "s", "s", script) for number in range(copies))
    return KEMONO.setup({"players": 7}, to_json(replace(built_in_cards(), skills=own)))


def move(source, to, count=1):
    return skills.Move("move", Cards(source, "random", count), to)


def if_rock(*then):
    return skills.If("if", Fact("sign", "first", "rock"), then)


def either(*options):
    return skills.Either("either", options)


FIVE_IFS = [if_rock(skills.Swap("swap", Cards("first", "random"), Cards("second", "random")))] * 5
ALL_TO_ALL = move("everyone", "everyone")
SHUFFLE_AND_TELL = (
    skills.Shuffle("shuffle", ("everyone", "centre")),
    skills.Tell("announce", Fact("role", "everyone")),
)

BOXES = {
    "10 skills of five ifs": lambda: box_of(*FIVE_IFS, copies=10),
    "90 skills of five ifs": lambda: box_of(*FIVE_IFS),
    "shuffle all, announce all": lambda: box_of(*SHUFFLE_AND_TELL * 6),
    "by hand, then ifs": lambda: box_of(
        skills.ByHand("by-hand"), *[if_rock(ALL_TO_ALL)] * 5, move("discards", "first"), copies=14
    ),
    "all give to all, 11 times": lambda: box_of(
        move("first", "second"), *[move("everyone", "others")] * 10, move("discards", "everyone")
    ),
    "ifs, in which all give to all": lambda: box_of(
        *[if_rock(move("others", "everyone", 2))] * 5, move("first", "them"), ALL_TO_ALL
    ),
    "81 ways to choose": lambda: box_of(
        *[either((move("everyone", "them", 2),), (move("first", "everyone", 3),), ())] * 4
    ),
}


def tiles_of(when, skill, special, *, count=15):
    """Twelve yokai of level 1, which soon fill the board, all with these abilities."""
    yokai = [
        Tile(
            f"y{number}",
            "yokai",
            f"妖{number}",
            tribe="brave",
            level=1,
            move="jump",
            steps=3,
            skill=Ability(when, tuple(skill)),
            special=Ability("special", tuple(special)),
            special_cost=0,
        )
        for number in range(count - 3)
    ]
    kings = [Tile(f"k{number}", "king", f"王{number}") for number in range(3)]
    deck = ReadyDeck("all", "all", "all", tuple(tile.id for tile in (*yokai[:12], *kings)))
    return TSUMI.setup({}, to_json(TileSet((*yokai, *kings), (deck,))))


def change(who, stat, amount, until=None):
    return Effect("change", Whom(who), amount, stat=stat, until=until)


def on_a_roll(effect):
    return Effect("roll", faces=("critical",), then=(effect,))


ARMOUR = change("all", "damage-taken", -9, "for-good")
ATTACK_ALL = Effect("attack", Whom("all", "enemies"), range=9)
PICKS = [change("one", "steps", 1, "this-turn")] * 4

TILE_SETS = {
    "boosts that never end": lambda: tiles_of("turn-start", [ARMOUR] * 12, [ARMOUR] * 12),
    "four picks before a roll": lambda: tiles_of("attack", PICKS, [*PICKS, ATTACK_ALL]),
    "attacks that set off attacks": lambda: tiles_of(
        "attack", [*[ARMOUR] * 11, ATTACK_ALL], [ATTACK_ALL] * 12
    ),
    "rolls that do nothing, under auras": lambda: tiles_of(
        "always",
        [change("all", "damage-taken", -9)] * 12,
        [
            Effect("damage", Whom("one"), 1),
            *[on_a_roll(Effect("draw", amount=1))] * 5,
            Effect("damage", Whom("them"), 1),
        ],
    ),
    "2,000 tiles": lambda: tiles_of("turn-start", [ARMOUR] * 12, [ATTACK_ALL] * 12, count=2000),
}


def next_step(game, state, rng):
    """A random step that keeps the match going, and the board full."""
    if outcomes := state.chance_outcomes():
        return CHANCE, draw_outcome(outcomes, rng)
    steps = [(seat, action) for seat in state.awaited() for action in state.legal_actions(seat)]
    for verbs in (("use", "deploy"), ("move",), ("end",) if rng.random() < 0.8 else ()):
        if wanted := [step for step in steps if game.action_text(step[1]).split()[0] in verbs]:
            return rng.choice(wanted)
    return rng.choice(steps)
