"""The Tsumi effect language: the card text in either language, read back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from lark import Token, Transformer, Tree, v_args

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import quoted, use_one_of
from kemonoke.formats.effect_grammar import is_japanese, phrase
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, Face, When, Whom
from kemonoke.games.tsumi.cards.effect_grammar import ENGLISH, JAPANESE

_WRONG_ORIGIN = Localized(
    "マスの数は、王将駒なら「自分の王将から」、妖怪なら「この妖怪から」数えます",
    'distances are counted from "your king" on a king tile, and from "this yokai" on any other',
)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    NUMBER = SIGNED = int
    NAME = str

    def __init__(self, *, is_king_tile: bool) -> None:
        super().__init__()
        self._is_king_tile = is_king_tile

    def start_skill(self, when: Tree[Token], body: Callable[[When], Ability]) -> Ability:
        return body(phrase(when))

    def start_bare(self, body: Callable[[When], Ability]) -> Callable[[When], Ability]:
        return body

    def body(self, may: object, effects: tuple[Effect, ...]) -> Callable[[When], Ability]:
        return lambda when: Ability(when, effects, optional=may is not None)

    def effects(self, *effects: Effect) -> tuple[Effect, ...]:
        return effects

    def do_damage(self, amount: int, whom: Whom) -> Effect:
        return Effect("damage", whom, amount)

    def do_attack(self, whom: Whom, extras: Tree[Any], king_included: object) -> Effect:
        if king_included is not None and whom.names_a_kind() and not whom.names_king():
            whom = replace(whom, or_king=True)  # Any other attack reaches the king by itself.
        return Effect("attack", whom, **_once([(e.data, e.children[0]) for e in extras.children]))

    def do_by_amount(self, verb: Tree[Any], whom: Whom, amount: int) -> Effect:
        return Effect(phrase(verb), whom, amount)

    def do_swap(self, partner: Tree[Token], whom: Whom) -> Effect:
        return Effect("swap", whom, partner=phrase(partner))

    def do_place(self, whom: Whom, landing: Tree[Any]) -> Effect:
        distance: Any = next((part for part in landing.children if part is not None), 1)
        return Effect("place", whom, landing=phrase(landing), range=distance)

    def do_return(self, whom: Whom) -> Effect:
        return Effect("return", whom)

    def do_again(self, whom: Whom) -> Effect:
        return Effect("again", whom)

    def do_revive(self, amount: int) -> Effect:
        return Effect("revive", amount=amount)

    def do_draw(self, amount: int) -> Effect:
        return Effect("draw", amount=amount)

    def do_restore(self, amount: int) -> Effect:
        return Effect("restore", amount=amount)

    def do_give(self, whom: Whom, amount: int, stat: Tree[Token], until: Any) -> Effect:
        return Effect("change", whom, amount, stat=phrase(stat), until=phrase(until))

    def do_stop(self, whom: Whom, stat: Tree[Token], until: Any) -> Effect:
        return Effect("change", whom, 1, stat=phrase(stat), until=phrase(until))

    def do_reroll(self, stat: Tree[Token], whom: Whom, until: Tree[Token]) -> Effect:
        return Effect("change", whom, 1, stat=phrase(stat), until=phrase(until))

    def do_roll(self, faces: Any, then: Any, otherwise: Any) -> Effect:
        chosen = tuple(map(_face, faces.children))
        return Effect("roll", faces=chosen, then=then, otherwise=otherwise or ())

    def whom_known(self, who: Tree[Token], or_king: object, *filters: Any) -> Whom:
        return _whom(filters, who=phrase(who), or_king=or_king is not None)

    def whom_among(self, who: Any, other: Any, among: Any, or_king: Any, *filters: Any) -> Whom:
        flags = {"other": other is not None, "or_king": or_king is not None}
        return _whom(filters, who=phrase(who), among=phrase(among), **flags)

    def whom_king(self, *filters: Any) -> Whom:
        return _whom(filters, who="all", among="king")

    def is_within(self, steps: int) -> dict[str, Any]:
        return {"within": steps}

    def is_measured_from(self, origin: None) -> dict[str, Any]:
        return {}

    def from_king(self) -> None:
        if not self._is_king_tile:
            raise KemonokeError(_WRONG_ORIGIN)

    def from_yokai(self) -> None:
        if self._is_king_tile:
            raise KemonokeError(_WRONG_ORIGIN)

    def is_in_line(self, line: Tree[Token]) -> dict[str, Any]:
        return {"line": phrase(line)}

    def is_of_tribe(self, tribe: Tree[Any]) -> dict[str, Any]:
        return {"tribe": phrase(tribe)}

    def is_named(self, name: str) -> dict[str, Any]:
        return {"name": name}

    def is_of_level(self, level: int, bound: Tree[Token] | None) -> dict[str, Any]:
        limits = {"more": ["lowest_level"], "less": ["highest_level"]}
        return dict.fromkeys(limits.get(phrase(bound), ["lowest_level", "highest_level"]), level)

    def is_damaged(self) -> dict[str, Any]:
        return {"damaged": True}


@v_args(inline=True)
class _JapaneseBuilder(_Builder):
    def ja_body(self, effects: tuple[Effect, ...], may: object) -> Callable[[When], Ability]:
        return self.body(may, effects)

    def ja_damage(self, whom: Whom, amount: int) -> Effect:
        return self.do_damage(amount, whom)

    def ja_by_amount(self, whom: Whom, amount: int, verb: Tree[Any]) -> Effect:
        return self.do_by_amount(verb, whom, amount)

    def ja_give(self, whom: Whom, stat: Tree[Token], amount: int) -> Effect:
        return self.do_give(whom, amount, stat, None)

    def ja_switch(self, whom: Whom, stat: Tree[Token]) -> Effect:
        return self.do_stop(whom, stat, None)

    def ja_until(self, until: Tree[Token], change: Effect) -> Effect:
        return replace(change, until=phrase(until))

    def ja_always(self, change: Effect) -> Effect:
        return change

    def filters(self, *filters: Any) -> tuple[Any, ...]:
        return filters

    def ja_known(self, who: Tree[Token], filters: Any, or_king: object) -> Whom:
        return self.whom_known(who, or_king, *filters or ())

    def ja_among(self, filters: Any, other: Any, among: Any, who: Any, or_king: Any) -> Whom:
        return self.whom_among(who, other, among, or_king, *filters or ())

    def ja_king(self, filters: Any) -> Whom:
        return self.whom_king(*filters or ())


def _face(value: int | Tree[Token]) -> Any:
    face = phrase(value) if isinstance(value, Tree) else f"{value:+}" if value else "0"
    if face not in get_args(Face):
        problem = Localized(f"{face} の目はありません", f"{quoted(face)} is no face of the die")
        raise KemonokeError(problem + use_one_of(get_args(Face)))
    return face


def _whom(filters: tuple[dict[str, Any], ...], **known: Any) -> Whom:
    return Whom(**known, **_once([item for each in filters for item in each.items()]))


def _once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise KemonokeError(
            Localized(
                "ひとつの効果に同じことが2回あります。片方を消してください",
                "the same thing is said twice in one effect; keep one",
            )
        )
    return dict(pairs)


def parse_ability(text: str, when: When | None = None) -> Ability:
    """A skill begins with its time. A special move or king effect has none, so it is given.

    >>> parse_ability("On deploy: draw 1 tile.").effects[0].verb
    'draw'
    >>> parse_ability("出陣したとき、駒を1枚引く") == parse_ability("On deploy: draw 1")
    True
    """
    language, builder = (JAPANESE, _JapaneseBuilder) if is_japanese(text) else (ENGLISH, _Builder)
    start = "start_bare" if when else "start_skill"
    parsed = language.parse(text, start, builder(is_king_tile=when == "flip"))
    ability: Ability = parsed(when) if when else parsed
    return ability
