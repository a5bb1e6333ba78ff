"""A set and its house rules as integers. `compiled_set.py` fills them in."""

from kemonoke.games.tsumi.rules.engine.codes import ANY, EITHER_SIDE, NEVER, NO_EFFECT, NO_ONE
from kemonoke.games.tsumi.rules.engine.types import EffectId, TileId


class TileRule:
    def __init__(self) -> None:
        self.is_king = False
        self.name = ANY
        self.tribe = ANY
        self.level = 0
        self.gait = ANY
        self.steps = 0
        self.promotes_from = ANY
        self.when = NEVER
        self.optional = False
        self.skill = NO_EFFECT
        self.special = NO_EFFECT
        self.special_cost = 0
        # Whether paying that cost could give the special move something to do.
        self.paying_may_help = False
        # A bit for each stat that its "always" skill changes.
        self.aura_stats = 0


class EffectRule:
    """One effect, and the index of the one that follows it."""

    def __init__(self) -> None:
        self.verb = ANY
        self.amount = 0
        self.bonus = 0
        self.range = 0
        self.partner = NO_ONE
        self.landing = ANY
        self.stat = ANY
        self.until = ANY
        self.next = NO_EFFECT
        # A roll continues at `next` if its face is in the bit mask `faces`, and at `otherwise` if
        # not.
        self.faces = 0
        self.otherwise = NO_EFFECT

        self.who = NO_ONE
        self.among = EITHER_SIDE
        self.other = False
        self.reaches_king = False
        self.within = ANY
        self.line = ANY
        self.tribe = ANY
        self.name = ANY
        self.lowest_level = 0
        self.highest_level = 0
        self.damaged = False


class Rulebook:
    def __init__(self, tiles: list[TileRule], effects: list[EffectRule], revision: int) -> None:
        self.tiles = tiles
        self.effects = effects
        self.revision = revision
        self.critical_damage = 0
        self.late_deploy = False
        self.turn_limit = 0

    def tile(self, tile: TileId) -> TileRule:
        return self.tiles[tile]

    def effect(self, effect: EffectId) -> EffectRule:
        return self.effects[effect]
