"""What helps a person whose step it is: odds, suggestions, and why the rest cannot be done."""

from collections.abc import Iterator
from dataclasses import dataclass

from kemonoke.games.tsumi.engine import codes
from kemonoke.games.tsumi.engine.board import squares_in
from kemonoke.games.tsumi.engine.legal import open_steps, squares_named
from kemonoke.games.tsumi.engine.position import Position
from kemonoke.games.tsumi.engine.steps import first_of, kind_of
from kemonoke.games.tsumi.names import SQUARES, STEPS
from kemonoke.games.tsumi.odds import prospect_of
from kemonoke.games.tsumi.refusals import Bar, why_not_act, why_not_deploy
from kemonoke.games.tsumi.tables import Tables


@dataclass(frozen=True, slots=True)
class Odds:
    step: str
    attack: int
    defence: int
    chance: float
    """Of a hit, with rerolls and the abilities that the attack sets off."""


@dataclass(frozen=True, slots=True)
class Barred:
    opening: str
    """The first two words of steps, none of which is legal."""
    why: Bar


@dataclass(frozen=True, slots=True)
class TsumiHints:
    odds: tuple[Odds, ...]
    barred: tuple[Barred, ...]
    suggested: tuple[str, ...]
    """Steps that answer the whole of a pick of tiles to bury or shed."""
    only_way: bool
    """Any other answer to the pick comes to the same."""
    closes_deployment: bool
    """Whether a yokai that acts now gives up a deployment or promotion."""


def hints_for(position: Position, tables: Tables) -> TsumiHints:
    legal = open_steps(position)
    suggested, only_way = _suggestion(position, tables)
    may_deploy = any(kind_of(step) in (codes.DEPLOY, codes.PROMOTE) for step in legal)
    return TsumiHints(
        odds=tuple(_odds(position, tables, legal)),
        barred=() if position.agenda else tuple(_barred(position, tables, legal)),
        suggested=suggested,
        only_way=only_way,
        closes_deployment=may_deploy and not position.rules.late_deploy,
    )


def _odds(position: Position, tables: Tables, legal: list[int]) -> Iterator[Odds]:
    for step in legal:
        may_attack = kind_of(step) in (codes.ATTACK, codes.SPECIAL, codes.TARGET)
        if may_attack and (prospect := prospect_of(position, step)):
            attack, defence, chance = prospect
            text = tables.texts.text(tables.actions[step])
            yield Odds(text, attack, defence, round(float(chance), 4))


def _barred(position: Position, tables: Tables, legal: list[int]) -> Iterator[Barred]:
    side = position.side(position.mover())
    openings = {(kind_of(step), first_of(step)) for step in legal}
    for tile in side.hand.kinds():
        if openings.isdisjoint({(codes.DEPLOY, tile), (codes.PROMOTE, tile)}):
            why = why_not_deploy(position, tables, codes.DEPLOY, tile)
            yield Barred(f"deploy {tables.ids[tile]}", why.bar)
    for square in squares_in(side.squares):
        for kind in (codes.MOVE, codes.ATTACK, codes.SKILL, codes.SPECIAL):
            if (kind, square) not in openings:
                why = why_not_act(position, kind, square)
                if why.bar != "has-none":
                    yield Barred(f"{STEPS[kind][0]} {SQUARES[square]}", why.bar)


def _suggestion(position: Position, tables: Tables) -> tuple[tuple[str, ...], bool]:
    """Keep in the hand, or bring back to it, the tiles that could be played soonest."""
    task = position.current() if position.agenda else None
    if task is None or task.kind not in (codes.TUCKING, codes.SHEDDING):
        return (), False
    hand = position.side(task.side).hand
    burying = task.kind == codes.TUCKING
    pile = hand if burying else position.at(task.target).under
    hand_after = hand.size - task.count if burying else hand.size + task.count

    def worth(tile: int) -> tuple[bool, ...]:
        rule = tables.tiles[tile]
        return (
            not rule.is_king,
            not squares_named(position, task.side, rule.name),
            squares_named(position, task.side, rule.promotes_from) != 0,
            rule.level <= hand_after,
        )

    tiles = sorted(pile.every_copy(), key=worth, reverse=not burying)[: task.count]
    steps = tuple(f"{'tuck' if burying else 'shed'} {tables.ids[tile]}" for tile in tiles)
    return steps, pile.size <= task.count or len(pile.kinds()) == 1
