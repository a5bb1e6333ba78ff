"""Hints for the player to act: hit odds, suggested picks, and why other steps are illegal."""

from dataclasses import dataclass

from kemonoke.games.tsumi.cards.abilities import Face
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine import codes
from kemonoke.games.tsumi.rules.engine.combat import hits
from kemonoke.games.tsumi.rules.engine.illegal_reasons import IllegalReason, list_illegal_reasons
from kemonoke.games.tsumi.rules.engine.legal import squares_named
from kemonoke.games.tsumi.rules.engine.odds import list_odds
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import kind_of
from kemonoke.games.tsumi.rules.engine.types import Step, TileId
from kemonoke.games.tsumi.rules.vocabulary import FACES, SQUARES, STEPS


@dataclass(frozen=True)
class Odds:
    step: str
    attack: int
    defence: int
    chance: float
    """The chance of a hit, counting rerolls and the abilities that the attack sets off."""
    winning_faces: tuple[Face, ...]


@dataclass(frozen=True)
class Barred:
    opening: str
    """The first two words of a group of steps that are all illegal, such as "move a2"."""
    why: IllegalReason


@dataclass
class TsumiHints:
    odds: tuple[Odds, ...]
    barred: tuple[Barred, ...]
    suggested: tuple[str, ...]
    """The suggested steps for all the tiles that must now be buried or shed."""
    only_way: bool
    """Whether every other choice of tiles would give the same result."""
    closes_deployment: bool
    """Whether acting with a yokai now would give up a possible deployment or promotion."""


def hints_for(position: Position, compiled_set: CompiledSet, legal: list[Step]) -> TsumiHints:
    odds = compiled_set.map_cached(_odds, list_odds(position, legal))
    if position.agenda:
        return TsumiHints(odds, (), *_suggestion(position, compiled_set), closes_deployment=False)
    barred = compiled_set.map_cached(_illegal_step, list_illegal_reasons(position, legal))
    may_deploy = position.deploying and not {codes.DEPLOY, codes.PROMOTE}.isdisjoint(
        map(kind_of, legal)
    )
    return TsumiHints(odds, barred, (), False, may_deploy and not position.rules.late_deploy)


def hitting_faces(attack: int, defence: int) -> tuple[Face, ...]:
    return tuple(face for code, face in enumerate(FACES) if hits(attack, defence, code))


def _odds(compiled_set: CompiledSet, found: tuple[int, int, int, int]) -> Odds:
    step, attack, defence, in_36 = found
    text = compiled_set.texts.text(compiled_set.actions[step])
    return Odds(text, attack, defence, round(in_36 / 36, 4), hitting_faces(attack, defence))


def _illegal_step(compiled_set: CompiledSet, found: tuple[int, int, IllegalReason]) -> Barred:
    kind, subject, why = found
    named = compiled_set.ids[subject] if kind == codes.DEPLOY else SQUARES[subject]
    return Barred(f"{STEPS[kind][0]} {named}", why)


def _suggestion(position: Position, compiled_set: CompiledSet) -> tuple[tuple[str, ...], bool]:
    """Keep in the hand, or bring back to it, the tiles that could be played soonest."""
    task = position.current() if position.agenda else None
    if task is None or task.kind not in (codes.TUCKING, codes.SHEDDING):
        return (), False
    hand = position.side(task.side).hand
    burying = task.kind == codes.TUCKING
    pile = hand if burying else position.at(task.target).under
    hand_after = hand.size - task.count if burying else hand.size + task.count

    def worth(tile: TileId) -> tuple[bool, ...]:
        rule = compiled_set.tiles[tile]
        return (
            not rule.is_king,
            not squares_named(position, task.side, rule.name),
            squares_named(position, task.side, rule.promotes_from) != 0,
            rule.level <= hand_after,
        )

    tiles = sorted(pile.every_copy(), key=worth, reverse=not burying)[: task.count]
    steps = tuple(f"{'tuck' if burying else 'shed'} {compiled_set.ids[tile]}" for tile in tiles)
    return steps, pile.size <= task.count or len(pile.kinds()) == 1
