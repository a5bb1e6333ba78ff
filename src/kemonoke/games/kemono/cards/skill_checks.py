"""What makes a skill playable. The rules trust every skill that has passed these checks."""

from collections.abc import Collection, Iterator
from typing import Final, get_args

from kemonoke.core.localized import Localized
from kemonoke.core.messages import quoted, use_one_of
from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.cards.skills import Cards, Fact, Script, places_of
from kemonoke.games.kemono.rules.roles import Role, Sign, Team

MAX_EFFECTS: Final = 12
MAX_OPTIONS: Final = 4


def script_problems(script: Script, cards: Collection[str]) -> Iterator[Localized]:
    effects = list(skills.every_effect(script.effects))
    if not 1 <= len(effects) <= MAX_EFFECTS:
        yield Localized(
            f"効果の数は1から{MAX_EFFECTS}までです（いま{len(effects)}）",
            f"a skill has 1 to {MAX_EFFECTS} effects, not {len(effects)}",
        )
        return
    pair = script.naming in ("two", "two-others")
    several = {"everyone", "others", *(["them"] if pair else [])}
    for effect in effects:
        places, single = places_of(effect)
        if script.naming is None and "them" in places:
            yield Localized(
                "「その人」がいません。はじめに「他プレイヤーひとりを選ぶ」などが必要です",
                '"them" is nobody; begin with whom to choose, as in "Choose one other player."',
            )
        if not pair and {"first", "second"} & set(places):
            yield Localized(
                "「ひとりめ」「ふたりめ」は、ふたりを選ぶスキルで使えます",
                '"the first" and "the second" need "Choose two players."',
            )
        if several & set(single):
            yield Localized(
                "交換、同じかどうか、条件には、何人もではなくひとりずつを指定します",
                "a swap, a match and an if are about single players, not several at once",
            )
        match effect:
            case skills.Look(cards=which) | skills.Move(cards=which):
                yield from _cards_problems(which)
            case skills.Swap():
                yield from _cards_problems(effect.cards)
                yield from _cards_problems(effect.other)
            case skills.Tell(fact=fact) | skills.If(fact=fact):
                yield from _fact_problems(fact, cards, yes_or_no=effect.verb == "if")
            case skills.Weigh(weight=weight) if not 0 <= weight <= 9:
                yield Localized("票は0票から9票までです", "a ballot counts 0 to 9")
            case skills.Mark(marker=marker) if not 1 <= len(marker) <= 20:
                yield Localized(
                    "マーカーの名前は1字から20字までです", "a marker's name has 1 to 20 characters"
                )
            case skills.Either(options=options) if not 2 <= len(options) <= MAX_OPTIONS:
                yield Localized(
                    f"選べる効果は2つから{MAX_OPTIONS}つまでです",
                    f"a choice has 2 to {MAX_OPTIONS} options",
                )


def _cards_problems(cards: Cards) -> Iterator[Localized]:
    if not 1 <= cards.count <= 3:
        yield Localized(
            "カードは1枚から3枚までか、すべてです", "an effect handles 1 to 3 cards, or all"
        )
    if cards.picking == "holder" and cards.where in ("centre", "discards"):
        yield Localized(
            "中央と捨て札には持ち主がいません。ランダムか、あなたが選ぶようにします",
            f"nobody holds the {cards.where}; use random cards or cards of your choice",
        )


def _fact_problems(fact: Fact, cards: Collection[str], *, yes_or_no: bool) -> Iterator[Localized]:
    values = {"card": cards, "role": get_args(Role), "team": get_args(Team), "sign": get_args(Sign)}
    known = values[fact.topic]
    if fact.equals is not None and fact.equals not in known:
        problem = Localized(
            f"{quoted(fact.equals)} とは比べられません", f"{quoted(fact.equals)} is no {fact.topic}"
        )
        yield (problem + use_one_of(known or ["a role card"]))
    if fact.equals is not None and fact.other is not None:
        yield Localized(
            "比べる相手は、値かほかの手札のどちらかです",
            "a fact is compared with a value or with another hand, not both",
        )
    if fact.equals is None and fact.other is None and (yes_or_no or fact.topic == "card"):
        yield Localized(
            "何と比べるかを決めてください", "this fact needs something to be compared with"
        )
