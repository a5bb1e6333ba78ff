"""A skill's card text, generated from its effect. It is also how an effect is typed.

The text spells out each limit that the engine enforces. Someone typing may leave those words out.
"""

from collections.abc import Mapping

from kemonoke.core.localized import Localized, in_quotes
from kemonoke.core.words import japanese
from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.cards.skills import Cards, Effect, Fact, Script
from kemonoke.games.kemono.text import words

NAMINGS = {
    "player": Localized("プレイヤーひとり", "one player"),
    "other": Localized("他プレイヤーひとり", "one other player"),
    "two": Localized("プレイヤーふたり", "two players"),
    "two-others": Localized("他プレイヤーふたり", "two other players"),
    "neighbour": Localized("となりのプレイヤーひとり", "a neighbour"),
}
PLACES = {
    "you": Localized("あなた", "you"),
    "them": Localized("その人", "them"),
    "first": Localized("ひとりめ", "the first"),
    "second": Localized("ふたりめ", "the second"),
    "everyone": Localized("全員", "everyone"),
    "others": Localized("ほかの全員", "everyone else"),
    "centre": words.PLACES["centre"],
    "discards": words.PLACES["discards"],
}


def skill_text(script: Script, card_names: Mapping[str, str]) -> Localized:
    text = option_text(script.effects, card_names)
    english = f"{text.en[:1].upper()}{text.en[1:]}."
    if script.naming is None:
        return Localized(f"{text.ja}。", english)
    named = NAMINGS[script.naming]
    return Localized(f"{named.ja}を選ぶ。{text.ja}。", f"Choose {named.en}. {english}")


def option_text(option: tuple[Effect, ...], card_names: Mapping[str, str]) -> Localized:
    return Localized(_JapaneseText(card_names).effects(option), _english(option))


def _english(effects: tuple[Effect, ...]) -> str:
    return ", then ".join(map(_english_effect, effects))


def _english_effect(effect: Effect) -> str:
    match effect:
        case skills.Look("see", cards):
            return f"secretly see {_english_cards(cards)}"
        case skills.Look(_, cards):
            return f"show everyone {_english_cards(cards)}"
        case skills.Move(_, cards, "you"):
            return f"take {_english_cards(cards)}"
        case skills.Move(_, cards, "discards"):
            return f"discard {_english_cards(cards)}"
        case skills.Move(_, cards, "centre"):
            return f"give {_english_cards(cards)} to a gap in the centre"
        case skills.Move(_, cards, to):
            return f"give {_english_cards(cards)} to {PLACES[to].en}"
        case skills.Swap(_, cards, other):
            return f"swap {_english_cards(cards)} with {_english_cards(other)}"
        case skills.Shuffle(_, places):
            shuffled = " and ".join(PLACES[place].en for place in places)
            return f"shuffle the cards of {shuffled} and deal them back"
        case skills.Tell(verb, fact):
            lead = {"learn": "secretly learn", "announce": "announce", "signal": "mark"}[verb]
            whether = "whether " if fact.equals or fact.other else ""
            return f"{lead} {whether}{_english_fact(fact)}{_how_marked(effect).en}"
        case skills.Mark(_, who, marker):
            return f"mark {PLACES[who].en} with {in_quotes(marker).en}"
        case skills.Shield(_, who):
            return f"shield {PLACES[who].en} from later skills"
        case skills.Weigh(_, who, weight):
            but = ", unless a cow casts it" if weight else ""
            return f"make {_english_owned(who, 'ballot')} count {weight}{but}"
        case skills.If(_, fact, then, otherwise):
            rest = f" otherwise ({_english(otherwise)})" if otherwise else ""
            return f"check openly: if {_english_fact(fact)} ({_english(then)}){rest}"
        case skills.Either(_, options):
            return "either " + " or ".join(f"({_english(option)})" for option in options)
        case skills.ByHand():
            return "resolve this card by hand, in up to eight moves"


def _english_cards(cards: Cards) -> str:
    noun = "card" if cards.count == 1 else "cards"
    if cards.picking == "user" and cards.where == "centre":
        noun = f"face-down {noun}"
    which = {
        "random": f"{cards.count} random {noun}",
        "user": f"{cards.count} {noun} of your choice",
        "holder": f"{cards.count} {noun} of their choice",
        "all": "all cards",
    }[cards.picking]
    hands = {"you": "your hand", "them": "their hand"}
    look = " after seeing all" if cards.are_seen_first() else ""
    return f"{which} from {hands.get(cards.where, PLACES[cards.where].en)}{look}"


def _english_owned(who: str, noun: str) -> str:
    short = {"you": f"your {noun}", "them": f"their {noun}"}
    return short.get(who, f"the {noun} of {PLACES[who].en}")


def _english_fact(fact: Fact) -> str:
    def of(who: str) -> str:
        is_card = fact.topic == "card"
        return (
            f"one of {_english_owned(who, 'cards')}" if is_card else _english_owned(who, fact.topic)
        )

    if (fact.who, fact.other) == ("first", "second") and fact.topic != "card":
        return f"their {fact.topic}s match"
    if fact.other is not None:
        return f"{of(fact.who)} matches {of(fact.other)}"
    if fact.topic == "card":
        return f"{of(fact.who)} is {in_quotes(fact.equals or '').en}"
    return of(fact.who) if fact.equals is None else f"{of(fact.who)} is {fact.equals}"


def _how_marked(tell: skills.Tell) -> Localized:
    if tell.verb == "signal" and tell.fact.other is not None:
        return Localized(
            "（同じなら同じ極、ちがえば反対の極）",
            ", with like poles if so and opposite poles if not",
        )
    if tell.verb == "signal" and tell.fact.topic == "sign" and tell.fact.equals is None:
        return Localized("（なければそう伝える）", ", or announce that there is none")
    return Localized("", "")


class _JapaneseText:
    def __init__(self, card_names: Mapping[str, str]) -> None:
        self._values = {
            **{topic: japanese(values) for topic, values in words.VALUES.items()},
            "card": {card: in_quotes(name).ja for card, name in card_names.items()},
        }

    def effects(self, effects: tuple[Effect, ...]) -> str:
        return "。そのあと、".join(map(self._effect, effects))

    def _effect(self, effect: Effect) -> str:
        match effect:
            case skills.Look(verb, cards):
                return self._cards(cards) + (
                    "をひそかに見る" if verb == "see" else "を全員に見せる"
                )
            case skills.Move(_, cards, "discards"):
                return f"{self._cards(cards)}を捨てる"
            case skills.Move(_, cards, "centre"):
                return f"{self._cards(cards)}を中央の空きに置く"
            case skills.Move(_, cards, to):
                return f"{self._cards(cards)}を{self._pile(to)}に加える"
            case skills.Swap(_, cards, other):
                return f"{self._cards(cards)}と、{self._cards(other)}を交換する"
            case skills.Shuffle(_, places):
                return "と".join(map(self._pile, places)) + "を混ぜて配り直す"
            case skills.Tell(verb, fact):
                how = {
                    "learn": "ひそかに知る",
                    "announce": "全員に伝える",
                    "signal": "マーカーで示す",
                }
                whether = "かどうか" if fact.equals or fact.other else ""
                return f"{self._fact(fact)}{whether}を{how[verb]}{_how_marked(effect).ja}"
            case skills.Mark(_, who, marker):
                return f"{PLACES[who].ja}の前に{in_quotes(marker).ja}のマーカーを置く"
            case skills.Shield(_, who):
                return f"{self._pile(who)}は、このあとスキルの対象にならない"
            case skills.Weigh(_, who, weight):
                but = "（牛の票は0票のまま）" if weight else ""
                return f"{PLACES[who].ja}の票を{weight}票として数える{but}"
            case skills.If(_, fact, then, otherwise):
                rest = f"、そうでなければ（{self.effects(otherwise)}）" if otherwise else ""
                return f"全員の前で調べて、{self._fact(fact)}なら（{self.effects(then)}）{rest}"
            case skills.Either(_, options):
                return "か".join(f"（{self.effects(option)}）" for option in options) + "を選ぶ"
            case skills.ByHand():
                return "このカードを手動で解決する（操作は8回まで）"

    def _pile(self, where: str) -> str:
        if where == "centre":
            return "中央のカード"
        return PLACES[where].ja + ("" if where == "discards" else "の手札")

    def _cards(self, cards: Cards) -> str:
        if cards.picking == "all":
            return f"{self._pile(cards.where)}すべて"
        how = {"random": "ランダムな", "user": "あなたが選んだ", "holder": "本人が選んだ"}
        look = "、すべて見てから" if cards.are_seen_first() else ""
        if cards.picking == "user" and cards.where == "centre":
            look = "、ふせたまま"
        return f"{self._pile(cards.where)}のうち{look}{how[cards.picking]}{cards.count}枚"

    def _fact(self, fact: Fact) -> str:
        topic, who = words.TOPICS[fact.topic].ja, PLACES[fact.who].ja
        topic += "のどれか" if fact.topic == "card" else ""
        if fact.other is not None:
            pair = (fact.who, fact.other) == ("first", "second")
            both = "ふたり" if pair else f"{who}と{PLACES[fact.other].ja}"
            return f"{both}の{topic}が同じ"
        if fact.equals is None:
            return f"{who}の{topic}"
        value = self._values[fact.topic].get(fact.equals) or in_quotes(fact.equals).ja
        return f"{who}の{topic}が{value}"
