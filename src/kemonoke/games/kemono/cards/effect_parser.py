"""The Kemono effect language: the card text in either language, read back."""

from collections.abc import Mapping
from typing import Any

from lark import Token, Transformer, Tree, v_args

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.effect_grammar import is_japanese, phrase
from kemonoke.formats.references import exact_word
from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.cards.effect_grammar import ENGLISH, JAPANESE
from kemonoke.games.kemono.cards.skills import Cards, Effect, Fact, Script

Effects = tuple[Effect, ...]


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    NUMBER = int

    def __init__(self, card_ids: Mapping[str, str]) -> None:
        super().__init__()
        self._card_ids = card_ids

    def start_skill(self, naming: Tree[Token] | None, effects: Effects) -> Script:
        return Script(phrase(naming), effects)

    def effects(self, *effects: Effect) -> Effects:
        return effects

    def do_see(self, cards: Cards) -> Effect:
        return skills.Look("see", cards)

    def do_show(self, cards: Cards) -> Effect:
        return skills.Look("show", cards)

    def do_take(self, cards: Cards) -> Effect:
        return skills.Move("move", cards, "you")

    def do_give(self, cards: Cards, to: Tree[Token]) -> Effect:
        return skills.Move("move", cards, phrase(to))

    def do_discard(self, cards: Cards) -> Effect:
        return skills.Move("move", cards, "discards")

    def do_swap(self, cards: Cards, other: Cards) -> Effect:
        return skills.Swap("swap", cards, other)

    def do_shuffle(self, *places: Tree[Token]) -> Effect:
        return skills.Shuffle("shuffle", tuple(map(phrase, places)))

    def do_learn(self, fact: Fact) -> Effect:
        return skills.Tell("learn", fact)

    def do_announce(self, fact: Fact) -> Effect:
        return skills.Tell("announce", fact)

    def do_signal(self, fact: Fact) -> Effect:
        return skills.Tell("signal", fact)

    def do_mark(self, who: Tree[Token], marker: Token) -> Effect:
        return skills.Mark("mark", phrase(who), str(marker))

    def do_shield(self, who: Tree[Token]) -> Effect:
        return skills.Shield("shield", phrase(who))

    def do_weigh(self, who: Tree[Token], weight: int) -> Effect:
        return skills.Weigh("weigh", phrase(who), weight)

    def do_if(self, fact: Fact, then: Effects, otherwise: Effects | None) -> Effect:
        return skills.If("if", fact, then, otherwise or ())

    def do_either(self, *options: Effects) -> Effect:
        return skills.Either("either", options)

    def do_by_hand(self) -> Effect:
        return skills.ByHand("by-hand")

    def random_cards(self, count: int, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "random", count)

    def users_cards(self, count: int, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "user", count)

    def holders_cards(self, count: int, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "holder", count)

    def all_cards(self, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "all")

    def owned(self, owner: Tree[Token], topic: Tree[Token]) -> Fact:
        return Fact(phrase(topic), phrase(owner))

    def belonging(self, topic: Tree[Token], who: Tree[Token]) -> Fact:
        return Fact(phrase(topic), phrase(who))

    def equal(self, subject: Fact, value: Tree[Token] | Token) -> Fact:
        if isinstance(value, Tree):
            return Fact(subject.topic, subject.who, equals=phrase(value))
        card = exact_word(value) or self._card_ids.get(value, str(value))
        return Fact(subject.topic, subject.who, equals=card)

    def match(self, subject: Fact, other: Fact) -> Fact:
        if subject.topic != other.topic:
            raise KemonokeError(
                Localized(
                    "比べられるのは同じものどうしです",
                    f"a {subject.topic} cannot match a {other.topic}",
                )
            )
        return Fact(subject.topic, subject.who, other=other.who)

    def pair_match(self, subject: Fact) -> Fact:
        if subject.who != "them":
            raise KemonokeError(
                Localized(
                    "何と同じかを書いてください",
                    'say what it matches, as in "your team matches their team"',
                )
            )
        return Fact(subject.topic, "first", other="second")


@v_args(inline=True)
class _JapaneseBuilder(_Builder):
    def ja_cards(self, where: Tree[Token], picking: Tree[Token], count: int) -> Cards:
        return Cards(phrase(where), phrase(picking), count)

    def ja_match(self, who: Tree[Token], other: Fact) -> Fact:
        return Fact(other.topic, phrase(who), other=other.who)

    def ja_pair_match(self, topic: Tree[Token]) -> Fact:
        return Fact(phrase(topic), "first", other="second")


def parse_script(text: str, card_ids: Mapping[str, str] | None = None) -> Script:
    """`card_ids` lets a role card be given by its name.

    >>> parse_script("Choose one other player. Mark their sign.").naming
    'other'
    >>> parse_script("プレイヤーひとりを選ぶ。その人の手札すべてをひそかに見る。").naming
    'player'
    """
    language, builder = (JAPANESE, _JapaneseBuilder) if is_japanese(text) else (ENGLISH, _Builder)
    script: Script = language.parse(text, "start_skill", builder(card_ids or {}))
    return script
