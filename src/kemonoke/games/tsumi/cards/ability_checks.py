"""What makes an ability playable. The engine trusts every ability that has passed here."""

from collections.abc import Collection, Iterator
from typing import Final

from kemonoke.core.localized import Localized
from kemonoke.core.messages import did_you_mean, quoted
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, When, Who, Whom, every_effect

MAX_EFFECTS: Final = 12
WITHOUT_WHOM: Final = ("revive", "draw", "restore", "roll")
COUNTED: Final = ("damage", "heal", "push", "pull", "revive", "draw", "restore")
SWITCHES: Final = ("no-move", "no-attack", "reroll-misses", "reroll-hits")
HAS_ATTACKER: Final = ("attacked", "damaged", "faint", "flip")
HAS_TARGET: Final = ("attack", "hit", "miss")
OFF_THE_BOARD: Final = ("faint", "flip")


def ability_problems(ability: Ability, names: Collection[str]) -> Iterator[Localized]:
    effects = list(every_effect(ability.effects))
    if not 1 <= len(effects) <= MAX_EFFECTS:
        yield Localized(
            f"効果の数は1から{MAX_EFFECTS}までです（いま{len(effects)}）",
            f"an ability has 1 to {MAX_EFFECTS} effects, not {len(effects)}",
        )
        return
    if ability.optional and ability.when in ("always", "at-will", "special"):
        yield Localized(
            "「使わなくてもよい」は、ひとりでに起きる能力にだけつけられます",
            '"you may" is for abilities that would otherwise happen by themselves',
        )
    anyone_yet = False
    for effect in effects:
        yield from _shape_problems(effect)
        yield from _time_problems(effect, ability.when)
        for who in (effect.partner, effect.whom.who if effect.whom else None):
            if who is not None:
                yield from _who_problems(who, ability.when, anyone_yet=anyone_yet)
        if effect.whom is not None:
            anyone_yet = True
            yield from _whom_problems(effect, effect.whom, names)


def no_yokai_named(name: str, names: Collection[str]) -> Localized:
    problem = Localized(
        f"{quoted(name)} という名前の妖怪がこのセットにいません",
        f"no yokai is named {quoted(name)}",
    )
    return problem + did_you_mean(name, names)


def _shape_problems(effect: Effect) -> Iterator[Localized]:
    verb = effect.verb
    parts = (
        ("対象", "whom it affects", effect.whom, verb not in WITHOUT_WHOM),
        ("入れかえる相手", "a partner", effect.partner, verb == "swap"),
        ("置くマス", "a square to land on", effect.landing, verb == "place"),
        ("変える値", "a value to change", effect.stat, verb == "change"),
        ("サイコロの目", "die faces", effect.faces, verb == "roll"),
        (
            "目が出たときの効果",
            "what a roll leads to",
            effect.then + effect.otherwise,
            verb == "roll",
        ),
    )
    for ja, en, given, needed in parts:
        if needed and not given:
            yield Localized(f"{ja}を決めてください", f'"{verb}" needs {en}')
        elif given and not needed:
            yield Localized(f"この効果に{ja}はありません", f'"{verb}" cannot have {en}')
    lowest = 1 if verb in COUNTED or effect.stat in SWITCHES else -9 if verb == "change" else 0
    if not (lowest <= effect.amount <= 9 and -9 <= effect.bonus <= 9 and 1 <= effect.range <= 9):
        yield Localized(
            "効果の数字は1から9までです", f'a number in "{verb}" is out of range; use 1 to 9'
        )
    if effect.partner in ("one", "all"):
        yield Localized(
            "入れかえる片方は、この妖怪、攻撃してきた妖怪、攻撃の相手、その妖怪のどれかです",
            "a swap is between this yokai, the attacker, the target or them, and one other",
        )


def _time_problems(effect: Effect, when: When) -> Iterator[Localized]:
    if effect.verb == "attack" and when in OFF_THE_BOARD:
        yield Localized(
            "攻撃できるのは盤にいる妖怪だけです。かわりにダメージを与えてください",
            "only a yokai on the board can attack; deal damage instead",
        )
    if when != "always":
        if effect.verb == "change" and effect.until is None:
            yield Localized(
                "「このターンのあいだ」のように、いつまで続くかを決めてください",
                'say how long it lasts, as in "this turn" or "until your next turn ends"',
            )
    elif effect.verb != "change" or (effect.whom and effect.whom.who not in ("self", "all")):
        yield Localized(
            "「いつも」にできるのは、この妖怪か「すべて」への、値の変化・禁止・ふり直しだけです",
            '"Always" can only give, stop or reroll, for this yokai or for all of some kind',
        )
    elif effect.until is not None:
        yield Localized(
            "「いつも」の効果に終わりはありません。いつまで続くかを消してください",
            'an "Always" effect has no end; take out how long it lasts',
        )


def _who_problems(who: Who, when: When, *, anyone_yet: bool) -> Iterator[Localized]:
    if who == "self" and when in OFF_THE_BOARD:
        yield Localized(
            "そのとき「この妖怪」は盤にいません", '"this yokai" is not on the board at that time'
        )
    elif who == "attacker" and when not in HAS_ATTACKER:
        yield Localized(
            "「攻撃してきた妖怪」は、攻撃されるとき、ダメージや気絶のときと、王将駒で使えます",
            '"the attacker" is only known when attacked, damaged or fainting, or on a king tile',
        )
    elif who == "target" and when not in HAS_TARGET:
        yield Localized(
            "「攻撃の相手」は、攻撃するとき、当たったとき、はずれたときに使えます",
            '"the target" is only known on attacking, on a hit or on a miss',
        )
    elif who == "them" and not anyone_yet:
        yield Localized(
            "「その妖怪」はひとつ前の効果の対象のことですが、それがありません",
            '"them" means whom the effect before this one was aimed at, and there is none',
        )


def _whom_problems(effect: Effect, whom: Whom, names: Collection[str]) -> Iterator[Localized]:
    if whom.names_king() and effect.verb not in ("damage", "attack"):
        yield Localized(
            "王将にとどくのは、ダメージと攻撃だけです", "only damage and attacks can reach a king"
        )
    if effect.verb == "attack" and (whom.among == "allies" or whom.who == "self"):
        yield Localized("攻撃できるのは敵だけです", "an attack is made on an enemy")
    if effect.verb == "swap" and whom.who == "all":
        yield Localized("入れかえる相手は1体です", "a swap is with one yokai, not all")
    if whom.name is not None and whom.name not in names:
        yield no_yokai_named(whom.name, names)
    numbers = (whom.within, whom.lowest_level, whom.highest_level)
    if not all(number is None or 1 <= number <= 9 for number in numbers):
        yield Localized(
            "マスの数とレベルは1から9までです", "a distance or level is out of range; use 1 to 9"
        )
