"""An attack from its announcement to the roll, and what damage does to yokai and kings."""

from kemonoke.games.tsumi.rules.engine.board import king_square, mask_of
from kemonoke.games.tsumi.rules.engine.codes import (
    AIMING,
    ATTACK_POWER,
    CRITICAL,
    DAMAGE_TAKEN,
    DEFENCE,
    FACE_COUNT,
    FLIPPING,
    MINUS_ONE,
    NO_EFFECT,
    NO_TILE,
    NOWHERE,
    ON_ATTACK,
    ON_FAINT,
    ON_HIT,
    ON_KNOCKOUT,
    ON_MISS,
    PLUS_ONE,
    PLUS_TWO,
    REROLL_HITS,
    REROLL_MISSES,
    ROLLING,
    SETTLING,
    SHEDDING,
    SLACK,
    WHEN_ATTACKED,
    WHEN_DAMAGED,
)
from kemonoke.games.tsumi.rules.engine.explanations import record_auras
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.reach import attack_targets
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.triggers import queue_skill, settle, trigger
from kemonoke.games.tsumi.rules.engine.types import Square, TileId


def hits(attack: int, defence: int, face: int) -> bool:
    if face == CRITICAL:
        return True
    return face != SLACK and attack + _bonus_of(face) >= defence


def _bonus_of(face: int) -> int:
    return 2 if face == PLUS_TWO else 1 if face == PLUS_ONE else -1 if face == MINUS_ONE else 0


def attack_value(position: Position, square: Square) -> int:
    return position.rule_at(square).level + change_in(position, square, ATTACK_POWER)


def defence_value(position: Position, square: Square) -> int:
    if not position.has_yokai(square):
        return 0
    return position.rule_at(square).level + change_in(position, square, DEFENCE)


def announce_attack(position: Position, attacker: Square, target: Square, base_range: int) -> Task:
    """Returns the attack, which is rolled once the abilities that it sets off are done."""
    side = position.at(attacker).side
    position.record_at("attack", attacker, target, 0)
    attack = position.schedule(AIMING, side)
    attack.attacker, attack.target, attack.range = attacker, target, base_range
    trigger(position, attacker, ON_ATTACK, attacker, target)
    if position.has_yokai(target):
        trigger(position, target, WHEN_ATTACKED, attacker, target)
    settle(position)
    return attack


def aim(position: Position, attack: Task) -> None:
    """Goes on to the roll, unless the abilities that the attack set off have foiled it.

    They may have removed either yokai, moved them apart, or forbidden the attack.
    """
    if attack.attacker != NOWHERE and mask_of(attack.target) & attack_targets(
        position, attack.attacker, attack.range
    ):
        attack.kind = ROLLING
        if position.raw_events is not None:
            record_auras(position, attack.attacker, ATTACK_POWER)
            record_auras(position, attack.target, DEFENCE)
    else:
        position.record("foiled", attack.side, NO_TILE, attack.attacker, attack.target, 0)
        position.agenda.pop()


def roll_attack(position: Position, attack: Task, face: int) -> None:
    attacker, target = attack.attacker, attack.target
    power = attack_value(position, attacker) + attack.bonus
    hit = hits(power, defence_value(position, target), face)
    if not attack.rerolled and _must_reroll(position, attack, hit):
        position.record_at("reroll", attacker, target, face)
        if position.raw_events is not None:
            record_auras(
                position, target if hit else attacker, REROLL_HITS if hit else REROLL_MISSES
            )
        attack.rerolled = True
        return
    position.record_at("hit" if hit else "miss", attacker, target, face)
    attack.kind = SETTLING
    trigger(position, attacker, ON_HIT if hit else ON_MISS, attacker, target)
    if hit:
        damage = position.rules.critical_damage if face == CRITICAL else 1
        deal_damage(position, target, damage + attack.count, attacker)


def hits_in_36(position: Position, attack: Task) -> int:
    """How many of the 36 ways that a roll and a possible reroll can fall are hits."""
    power = attack_value(position, attack.attacker) + attack.bonus
    defence, hitting = defence_value(position, attack.target), 0
    for face in range(FACE_COUNT):
        hitting += hits(power, defence, face)
    after_a_hit = hitting if _must_reroll(position, attack, True) else FACE_COUNT
    after_a_miss = hitting if _must_reroll(position, attack, False) else 0
    return hitting * after_a_hit + (FACE_COUNT - hitting) * after_a_miss


def _must_reroll(position: Position, attack: Task, hit: bool) -> bool:
    if not hit:
        return change_in(position, attack.attacker, REROLL_MISSES) > 0
    return position.has_yokai(attack.target) and change_in(position, attack.target, REROLL_HITS) > 0


def deal_damage(position: Position, square: Square, damage: int, attacker: Square) -> None:
    if not position.has_yokai(square):
        side = 0 if square == king_square(0) else 1
        position.schedule_picks(FLIPPING, side, 1, square)
        position.current().attacker = attacker
        return
    if position.raw_events is not None:
        record_auras(position, square, DAMAGE_TAKEN)
    damage = max(0, damage + change_in(position, square, DAMAGE_TAKEN))
    position.record_at("damage", square, NOWHERE, damage)
    if damage >= position.at(square).hp():
        _faint(position, square, attacker)
    elif damage > 0:
        position.schedule_picks(SHEDDING, position.at(square).side, damage, square)
        trigger(position, square, WHEN_DAMAGED, attacker, square)


def _faint(position: Position, square: Square, attacker: Square) -> None:
    position.record_at("faint", square, NOWHERE, 0)
    trigger(position, square, ON_FAINT, attacker, square)
    if attacker != NOWHERE and position.at(attacker).side != position.at(square).side:
        trigger(position, attacker, ON_KNOCKOUT, attacker, square)
    stack = position.remove(square)
    owner = position.side(stack.side)
    stack.under.give_all(owner.hand)
    owner.fainted.add(stack.top)


def flip_king(position: Position, hit: Task, tile: TileId) -> None:
    owner = position.side(hit.side)
    position.record("flip", hit.side, tile, hit.target, NOWHERE, 0)
    owner.kings.remove(tile)
    owner.restored.remove(tile)
    has_effect = position.rules.tile(tile).skill != NO_EFFECT
    if has_effect and queue_skill(position, hit.side, tile, hit.target, hit.attacker, NOWHERE):
        owner.flipped.add(tile)
    else:
        owner.hand.add(tile)
