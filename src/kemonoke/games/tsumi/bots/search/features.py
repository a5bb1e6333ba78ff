"""A position as the net sees it: properties of tiles, never which tiles, and nothing face down.

A feature is a trait of the mover or of the other side, with a value below `TRAIT_VALUES`. Two
properties that matter together share a trait.
"""

from kemonoke.games.tsumi.rules.engine.board import (
    column_of,
    king_square,
    mask_of,
    row_of,
    spread,
    squares_in,
)
from kemonoke.games.tsumi.rules.engine.build import COMPILED, plain_array
from kemonoke.games.tsumi.rules.engine.codes import (
    DO_ATTACK,
    DO_CHANGE,
    DO_DAMAGE,
    DO_ROLL,
    DRAWS_A_TURN,
    NO_ATTACK,
    NO_EFFECT,
    RANGE,
    ROWS,
    SQUARE_COUNT,
    VERB_COUNT,
    WALK,
)
from kemonoke.games.tsumi.rules.engine.combat import attack_value, defence_value
from kemonoke.games.tsumi.rules.engine.legal import squares_named
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.reach import deployment_squares, destinations
from kemonoke.games.tsumi.rules.engine.rulebook import TileRule
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.types import EffectId, Side, Square, SquareSet

# Traits of a side.
LOSSES = 0
HAND_AND_ROOM = 1
DECK_AND_SPARE_KINGS = 2
DEPLOYABLE = 3
PROMOTABLE = 4
TILE_IN_HAND = 5
KING_THREATS = 6
# Traits of each yokai.
SQUARE_AND_MOBILITY = 7
SQUARE_AND_HP = 8
SQUARE_AND_DEFENCE = 9
LEVEL_AND_HP = 10
ATTACK_AND_MOBILITY = 11
SKILL_TIME = 12
SKILL_VERB = 13
SPECIAL_VERB = 14
DANGER_NOW = 15
DANGER_NEXT = 16
OPPORTUNITIES = 17

TRAITS = 18
TRAIT_VALUES = 48
FEATURE_COUNT = 1728  # Two sides of each trait's values.
# Enough for two full hands and a full board.
FEATURE_CAPACITY = 320


class Features:
    def __init__(self) -> None:
        self.size = 0
        self._start = 0
        if not COMPILED:
            self.found = plain_array(FEATURE_CAPACITY)
            # By square: what its yokai could still attack this turn, and in a fresh one.
            self._reach_now = plain_array(SQUARE_COUNT)
            self._reach_next = plain_array(SQUARE_COUNT)

    def describe(self, position: Position) -> None:
        self.size = 0
        for square in squares_in(position.occupied()):
            self._find_reach(position, square)
        for side in range(2):
            self._start = 0 if side == position.mover() else TRAITS * TRAIT_VALUES
            self._describe_side(position, side)
            for square in squares_in(position.side(side).squares):
                self._describe_yokai(position, square)

    def as_list(self) -> list[int]:
        return [self.found[index] for index in range(self.size)]

    def _add(self, trait: int, value: int) -> None:
        self.found[self.size] = self._start + trait * TRAIT_VALUES + value
        self.size += 1

    def _find_reach(self, position: Position, square: Square) -> None:
        stack, attack_range = position.at(square), _attack_range(position, square)
        self._reach_next[square] = _widened(
            mask_of(square) | destinations(position, square), attack_range
        )
        if stack.side != position.mover() or stack.attacked or stack.done:
            self._reach_now[square] = 0
        elif stack.moved:
            self._reach_now[square] = _widened(mask_of(square), attack_range)
        else:
            self._reach_now[square] = self._reach_next[square]

    def _describe_side(self, position: Position, side: Side) -> None:
        own, phase = position.side(side), _phase(position)
        hand, home = own.hand, deployment_squares(position, side)
        spare_kings = deployable = highest = promotable = 0
        for place in range(hand.size):
            tile = position.rules.tile(hand.tiles[place])
            if tile.is_king:
                spare_kings += 1
            elif hand.is_first_copy(place) and not squares_named(position, side, tile.name):
                promotable += squares_named(position, side, tile.promotes_from) != 0
                draws_short = _between(0, (tile.level - hand.size + 1) // DRAWS_A_TURN, 2)
                self._add(
                    TILE_IN_HAND, draws_short * 15 + min(tile.level - 1, 4) * 3 + _mobility(tile)
                )
                if tile.level <= hand.size:
                    deployable, highest = deployable + 1, max(highest, tile.level)

        now = later = 0
        for square in squares_in(own.squares):
            now += self._reach_now[square] >> king_square(1 - side) & 1
            later += self._reach_next[square] >> king_square(1 - side) & 1
        kings_to_flip = _between(0, position.side(1 - side).kings.size - 1, 2)
        room = 0 if home == 0 else 1 if home & (home - 1) == 0 else 2
        self._add(LOSSES, min(own.kings.size, 3) * 6 + min(own.fainted.size, 5))
        self._add(HAND_AND_ROOM, phase * 16 + min(hand.size, 7) * 2 + (room > 0))
        self._add(DECK_AND_SPARE_KINGS, min(own.deck.size, 10) * 3 + min(spare_kings, 2))
        self._add(DEPLOYABLE, phase * 16 + min(deployable, room) * 5 + min(highest, 5))
        self._add(PROMOTABLE, phase * 9 + min(promotable, 2) * 3 + room)
        self._add(KING_THREATS, kings_to_flip * 16 + min(now, 3) * 4 + min(later, 3))

    def _describe_yokai(self, position: Position, square: Square) -> None:
        stack, tile = position.at(square), position.rule_at(square)
        row = row_of(square) if stack.side == 0 else ROWS - 1 - row_of(square)
        spot, hp = row * 2 + (column_of(square) == 1), min(stack.hp(), 4) - 1
        defence, mobility = defence_value(position, square), _mobility(tile)
        self._add(SQUARE_AND_MOBILITY, spot * 3 + mobility)
        self._add(SQUARE_AND_HP, spot * 4 + hp)
        self._add(SQUARE_AND_DEFENCE, spot * 4 + _between(0, defence - 1, 3))
        self._add(LEVEL_AND_HP, min(tile.level, 6) * 6 + min(stack.hp(), 6) - 7)
        self._add(
            ATTACK_AND_MOBILITY, _between(0, attack_value(position, square), 6) * 3 + mobility
        )
        if tile.skill != NO_EFFECT:
            self._add(SKILL_TIME, tile.when * 3 + min(hp, 2))
            self._add(SKILL_VERB, _first_effect_code(position, tile.skill))
        if tile.special != NO_EFFECT:
            can_pay = stack.under.size >= tile.special_cost
            self._add(SPECIAL_VERB, can_pay * 24 + _first_effect_code(position, tile.special))

        threats_now = threats_next = strongest = 0
        for enemy in squares_in(position.side(1 - stack.side).squares):
            if self._reach_next[enemy] >> square & 1:
                threats_next += 1
                threats_now += self._reach_now[enemy] >> square & 1
                strongest = max(strongest, attack_value(position, enemy))
        exposure = hp * 4 + _between(0, strongest - defence + 2, 3)
        if threats_now:
            self._add(DANGER_NOW, (min(threats_now, 3) - 1) * 16 + exposure)
        if threats_next:
            self._add(DANGER_NEXT, (min(threats_next, 3) - 1) * 16 + exposure)

        king, enemies = mask_of(king_square(1 - stack.side)), position.side(1 - stack.side).squares
        now, later = self._reach_now[square], self._reach_next[square]
        at_king = 2 if now & king else 1 if later & king else 0
        at_yokai = 2 if now & enemies else 1 if later & enemies else 0
        may_move = not (stack.moved or stack.done)
        self._add(OPPORTUNITIES, at_king * 12 + at_yokai * 4 + may_move * 2 + (threats_next > hp))


def _phase(position: Position) -> int:
    """0 before the turn's draw, 1 while deploying is open, and 2 after."""
    return 2 if not position.deploying else 0 if position.agenda else 1


def _mobility(tile: TileRule) -> int:
    return min(tile.steps - 1 + (tile.gait != WALK), 2)


def _first_effect_code(position: Position, index: EffectId) -> int:
    """An ability's first verb; or, for a stat change, VERB_COUNT plus the stat."""
    effect = position.rules.effect(index)
    if effect.verb == DO_ROLL and effect.next != NO_EFFECT:
        return _first_effect_code(position, effect.next)
    return VERB_COUNT + effect.stat if effect.verb == DO_CHANGE else effect.verb


def _attack_range(position: Position, square: Square) -> int:
    """How far the yokai can hit, by an attack or an affordable special move; 0 if forbidden."""
    if change_in(position, square, NO_ATTACK) > 0:
        return 0
    tile, attack_range = position.rule_at(square), 1
    if tile.special != NO_EFFECT and position.at(square).under.size >= tile.special_cost:
        effect = position.rules.effect(tile.special)
        attack_range = effect.range if effect.verb == DO_ATTACK else attack_range
        attack_range = (
            effect.within if effect.verb == DO_DAMAGE and effect.reaches_king else attack_range
        )
    return _between(1, attack_range + change_in(position, square, RANGE), ROWS)


def _widened(squares: SquareSet, steps: int) -> SquareSet:
    for _ in range(steps):
        squares = spread(squares)
    return squares if steps else 0


def _between(lowest: int, value: int, highest: int) -> int:
    return max(lowest, min(value, highest))
