"""The message of an `IllegalAction`.

A reason that names no square or number mostly takes the client's wording from `words.json`.
"""

from kemonoke.core.words import as_clause
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine import codes
from kemonoke.games.tsumi.rules.engine.illegal_reasons import why_cannot_act, why_cannot_deploy
from kemonoke.games.tsumi.rules.engine.legal import next_actor
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import first_of, kind_of, second_of
from kemonoke.games.tsumi.rules.engine.types import Square, Step, TileId
from kemonoke.games.tsumi.rules.vocabulary import SQUARES, TASK_KINDS
from kemonoke.games.tsumi.text.words import ILLEGAL_REASONS

_AWAITED_PICKS = {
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


def illegal_step_message(
    position: Position, compiled_set: CompiledSet, actor: int, step: Step
) -> str:
    awaited = next_actor(position)
    if awaited == codes.NOBODY:
        return "the game is over"
    if actor != awaited:
        return f"it is for {'chance' if awaited == codes.CHANCE else f'side {awaited}'} to act"
    if position.agenda:
        return f"first {_AWAITED_PICKS[TASK_KINDS[position.current().kind]]}"
    kind, first, to = kind_of(step), first_of(step), SQUARES[second_of(step)]
    if kind in (codes.DEPLOY, codes.PROMOTE):
        return _why_not_deploy(position, compiled_set, kind, first, to)
    if kind in (codes.MOVE, codes.ATTACK, codes.SKILL, codes.SPECIAL):
        return _why_not_act(position, kind, first, to)
    return "nothing is asking for that pick"


def _why_not_deploy(
    position: Position, compiled_set: CompiledSet, kind: int, tile: TileId, to: str
) -> str:
    match why_cannot_deploy(position, kind, tile):
        case "acted":
            return "a yokai has acted, which closes deployment for this turn"
        case "not-yours":
            return "that tile is not in your hand"
        case "king":
            return "a king tile can go beneath a yokai, never on top"
        case "same-name":
            return "you already have a yokai of that name on the board"
        case "few-tiles":
            level, held = compiled_set.tiles[tile].level, position.side(position.mover()).hand.size
            return f"level {level} takes {level} tiles, and your hand has {held}"
    if kind == codes.DEPLOY:
        return f"{to} is not an empty deployment square of yours"
    base = compiled_set.tile_set.tiles[tile].promotes_from
    return f"it promotes your {base} only" if base else "that tile promotes nothing"


def _why_not_act(position: Position, kind: int, square: Square, to: str) -> str:
    match reason := why_cannot_act(position, kind, square):
        case "not-yours":
            return f"you have no yokai on {SQUARES[square]}"
        case "has-none":
            lacked = "skill to use at will" if kind == codes.SKILL else "special move"
            return f"that yokai has no {lacked}"
        case "blocked":
            return f"{to} is not an empty square that it can reach"
        case "no-target":
            return f"there is no enemy within its range on {to}"
        case "cannot-pay":
            cost, buried = position.rule_at(square).special_cost, position.at(square).under.size
            return f"it costs {cost} buried tiles, and there are {buried}"
    return as_clause(ILLEGAL_REASONS[reason].en)
