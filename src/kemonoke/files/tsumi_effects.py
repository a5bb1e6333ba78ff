"""The Tsumi effect language: the English card text, read back."""

from collections.abc import Callable
from typing import Any, get_args

from lark import Token, Transformer, Tree, v_args

from kemonoke.core.errors import KemonokeError, one_of, quoted
from kemonoke.files.language import Language, phrase, word
from kemonoke.games.tsumi.abilities import Ability, Effect, Face, Tribe, When, Whom

GRAMMAR = f"""
start_skill: when body
start_bare: body
body: [may] effects
effects: effect ("then" effect)*
may: "you" "may"

when: "always"                                -> always
    | "on" "deploy"                           -> deploy
    | "on" "promotion"                        -> promotion
    | "at" "turn" "start"                     -> turn_start
    | "at" "turn" "end"                       -> turn_end
    | "on" "attacking"                        -> attack
    | "on" "a" "hit"                          -> hit
    | "on" "a" "miss"                         -> miss
    | "when" "attacked"                       -> attacked
    | "when" "damaged"                        -> damaged
    | "on" "fainting"                         -> faint
    | "on" "making" "a" "enemy" "faint"       -> knockout
    | "once" "a" "turn"                       -> at_will

effect: "deal" NUMBER "damage" "to" whom                 -> do_damage
    | "attack" whom ("with" extra ("and" extra)*)?       -> do_attack
    | by_amount whom "by" NUMBER ("hp" | "square")?      -> do_by_amount
    | "swap" known "with" whom                           -> do_swap
    | "place" whom "on" landing                          -> do_place
    | "return" whom "to" "hand"                          -> do_return
    | "let" whom "act" "again"                           -> do_again
    | "revive" NUMBER "tile"?                            -> do_revive
    | "draw" NUMBER "tile"?                              -> do_draw
    | "restore" NUMBER "king" "tile"?                    -> do_restore
    | "give" whom SIGNED stat [until]                    -> do_give
    | "stop" whom activity [until]                       -> do_stop
    | "reroll" outcome whom [until]                      -> do_reroll
    | "roll" "the" "die" "on" faces group ["otherwise" group] -> do_roll

?group: "(" effects ")"
!by_amount: "heal" | "push" | "pull"
extra: "range" NUMBER -> range | "bonus" SIGNED -> bonus | NUMBER "extra" "damage" -> amount
landing: "any" "empty" "square"               -> anywhere
    | "a" "empty"? "square" "within" NUMBER "square"? -> near
    | "its" "deployment" "square"             -> home
stat: "attack" -> attack | "defence" -> defence | "step" -> steps | "range" -> range
    | "damage" "taken" -> damage_taken
activity: "moving" -> no_move | "attacking" -> no_attack
outcome: "miss" "by" -> reroll_misses | "hit" "on" -> reroll_hits
until: "this" "turn"                          -> this_turn
    | "until" "your" "next" "turn" "end"      -> your_next_turn
    | "until" "their" "next" "turn" "end"     -> their_next_turn
    | "for" "good"                            -> for_good
faces: face ("or"? face)*
!face: "critical" | "slack" | SIGNED | NUMBER

whom: known [or_king] filter*                 -> whom_known
    | number [other] among [or_king] filter*  -> whom_among
    | "the" "enemy" "king" filter*            -> whom_king
known: "this" "yokai" -> self | "the" "attacker" -> attacker | "the" "target" -> target
    | "them" -> them
number: "one" -> one | "all" -> all
among: "ally" -> allies | "enemy" -> enemies | "yokai" -> yokai
other: "other"
or_king: "or" "king"
filter: "within" NUMBER "square"?             -> is_within
    | "in" "this" line                        -> is_in_line
    | "of" "the" tribe "tribe"                -> is_of_tribe
    | "named" NAME                            -> is_named
    | "of" "level" NUMBER ["or" bound]        -> is_of_level
    | "already" "damaged"                     -> is_damaged
line: "row" -> row | "column" -> column
bound: "more" -> more | "less" -> less
!tribe: {" | ".join(f'"{tribe}"' for tribe in get_args(Tribe))}
"""

SYNONYMS = {
    "an": "a",
    "it": "them",
    "also": "then",
    "squares": "square",
    "allies": "ally",
    "enemies": "enemy",
    "tiles": "tile",
    "steps": "step",
    "misses": "miss",
    "hits": "hit",
    "ends": "end",
    "defense": "defence",
    "±0": "0",
}


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    NUMBER = SIGNED = int
    NAME = str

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

    def do_attack(self, whom: Whom, *extras: Tree[Any]) -> Effect:
        return Effect("attack", whom, **_once([(e.data, e.children[0]) for e in extras]))

    def do_by_amount(self, verb: Tree[Any], whom: Whom, amount: int) -> Effect:
        return Effect(word(verb), whom, amount)

    def do_swap(self, partner: Tree[Token], whom: Whom) -> Effect:
        return Effect("swap", whom, partner=phrase(partner))

    def do_place(self, whom: Whom, landing: Tree[Any]) -> Effect:
        distance: Any = next(iter(landing.children), 1)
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

    def do_give(self, whom: Whom, amount: int, stat: Tree[Token], until: Tree[Token]) -> Effect:
        return Effect("change", whom, amount, stat=phrase(stat), until=phrase(until))

    def do_stop(self, whom: Whom, stat: Tree[Token], until: Tree[Token]) -> Effect:
        return Effect("change", whom, 1, stat=phrase(stat), until=phrase(until))

    def do_reroll(self, stat: Tree[Token], whom: Whom, until: Tree[Token]) -> Effect:
        return Effect("change", whom, 1, stat=phrase(stat), until=phrase(until))

    def do_roll(self, faces: Any, then: Any, otherwise: Any) -> Effect:
        chosen = tuple(_face(face.children[0]) for face in faces.children)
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

    def is_in_line(self, line: Tree[Token]) -> dict[str, Any]:
        return {"line": phrase(line)}

    def is_of_tribe(self, tribe: Tree[Any]) -> dict[str, Any]:
        return {"tribe": word(tribe)}

    def is_named(self, name: str) -> dict[str, Any]:
        return {"name": name}

    def is_of_level(self, level: int, bound: Tree[Token] | None) -> dict[str, Any]:
        limits = {"more": ["lowest_level"], "less": ["highest_level"]}
        return dict.fromkeys(limits.get(phrase(bound), ["lowest_level", "highest_level"]), level)

    def is_damaged(self) -> dict[str, Any]:
        return {"damaged": True}


def _face(value: int | Token) -> Any:
    face = f"{value:+}" if isinstance(value, int) and value else str(value)
    if face not in get_args(Face):
        raise KemonokeError(f"{quoted(face)} is no face of the die; use {one_of(get_args(Face))}")
    return face


def _whom(filters: tuple[dict[str, Any], ...], **known: Any) -> Whom:
    return Whom(**known, **_once([item for each in filters for item in each.items()]))


def _once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise KemonokeError("the same thing is said twice in one effect; keep one")
    return dict(pairs)


_LANGUAGE = Language(GRAMMAR, _Builder(), SYNONYMS)


def parse_ability(text: str, when: When | None = None) -> Ability:
    """A skill begins with its time. A special move or king effect has none, so it is given.

    >>> parse_ability("On deploy: draw 1 tile.").effects[0].verb
    'draw'
    """
    ability: Ability = (
        _LANGUAGE.parse(text, "start_bare")(when) if when else _LANGUAGE.parse(text, "start_skill")
    )
    return ability
