"""Why a step that the engine does not list is not allowed. It explains; it decides nothing."""

from typing import Literal, NamedTuple

from kemonoke.games.tsumi.engine import codes
from kemonoke.games.tsumi.engine.legal import next_actor, squares_named
from kemonoke.games.tsumi.engine.position import Position
from kemonoke.games.tsumi.engine.stats import change_in
from kemonoke.games.tsumi.engine.steps import first_of, kind_of, second_of
from kemonoke.games.tsumi.names import SQUARES, TASK_KINDS
from kemonoke.games.tsumi.tables import Tables

Bar = Literal[
    "not-yours",
    "acted",
    "king",
    "same-name",
    "few-tiles",
    "no-square",
    "done",
    "moved",
    "no-move",
    "blocked",
    "has-none",
    "used",
    "attacked",
    "no-attack",
    "no-target",
    "cannot-pay",
    "no-effect",
]


class Why(NamedTuple):
    bar: Bar
    text: str


_NO_EFFECT = Why("no-effect", "it could do nothing now")
_ASKS = {
    "draw": "a tile of the deck must be drawn",
    "flip": "one of the king tiles must be flipped",
    "roll": "the die must be rolled",
    "fortune": "the die must be rolled",
    "tuck": "a tile of the hand must be tucked",
    "shed": "one of the yokai's buried tiles must be shed",
    "revive": "a tile of the fainted pile must be revived",
    "restore": "a king tile of the hand must be restored",
    "offer": "the skill must be accepted or declined",
    "target": "a yokai that the effect can reach must be targeted",
    "place": "the yokai must be placed on a square that the effect allows",
}


def why_not(position: Position, tables: Tables, actor: int, step: int) -> str:
    awaited = next_actor(position)
    if awaited == codes.NOBODY:
        return "the game is over"
    if actor != awaited:
        return f"it is for {'chance' if awaited == codes.DICE else f'side {awaited}'} to act"
    if position.agenda:
        return f"first {_ASKS[TASK_KINDS[position.current().kind]]}"
    kind, first, to = kind_of(step), first_of(step), SQUARES[second_of(step)]
    if kind in (codes.DEPLOY, codes.PROMOTE):
        return why_not_deploy(position, tables, kind, first, to).text
    if kind in (codes.MOVE, codes.ATTACK, codes.SKILL, codes.SPECIAL):
        return why_not_act(position, kind, first, to).text
    return "nothing is asking for that pick"


def why_not_deploy(position: Position, tables: Tables, kind: int, tile: int, to: str = "") -> Why:
    hand, rule = position.side(position.mover()).hand, tables.tiles[tile]
    if not position.deploying:
        return Why("acted", "a yokai has acted, which closes deployment for this turn")
    if not hand.count(tile):
        return Why("not-yours", "that tile is not in your hand")
    if rule.is_king:
        return Why("king", "a king tile can go beneath a yokai, never on top")
    if squares_named(position, position.mover(), rule.name):
        return Why("same-name", "you already have a yokai of that name on the board")
    if kind == codes.PROMOTE:
        base = tables.tile_set.tiles[tile].promotes_from
        text = f"it promotes your {base} only" if base else "that tile promotes nothing"
        return Why("no-square", text)
    if hand.size < rule.level:
        text = f"level {rule.level} takes {rule.level} tiles, and your hand has {hand.size}"
        return Why("few-tiles", text)
    return Why("no-square", f"{to} is not an empty deployment square of yours")


def why_not_act(position: Position, kind: int, square: int, to: str = "") -> Why:
    if not position.has_yokai(square) or position.at(square).side != position.mover():
        return Why("not-yours", f"you have no yokai on {SQUARES[square]}")
    stack, rule = position.at(square), position.rule_at(square)
    if stack.done:
        return Why("done", "that yokai is done for this turn, since another has acted after it")
    if kind == codes.MOVE:
        if stack.moved:
            return Why("moved", "that yokai has moved this turn")
        if change_in(position, square, codes.NO_MOVE) > 0:
            return Why("no-move", "an ability forbids that yokai to move")
        return Why("blocked", f"{to} is not an empty square that it can reach")
    if kind == codes.SKILL:
        if rule.when != codes.AT_WILL:
            return Why("has-none", "that yokai has no skill to use at will")
        return Why("used", "it has been used this turn") if stack.used_skill else _NO_EFFECT
    if kind == codes.SPECIAL and rule.special == codes.NO_EFFECT:
        return Why("has-none", "that yokai has no special move")
    if stack.attacked:
        return Why("attacked", "that yokai has attacked this turn")
    if change_in(position, square, codes.NO_ATTACK) > 0:
        return Why("no-attack", "an ability forbids that yokai to attack")
    if kind == codes.ATTACK:
        return Why("no-target", f"there is no enemy within its range on {to}")
    if stack.under.size < rule.special_cost:
        text = f"it costs {rule.special_cost} buried tiles, and there are {stack.under.size}"
        return Why("cannot-pay", text)
    return _NO_EFFECT
