"""The engine's constants. `setup.py` turns every one of them into a C constant."""

from typing import get_args

from kemonoke.core import game
from kemonoke.games.tsumi.cards.abilities import (
    Among,
    Face,
    Gait,
    Landing,
    Line,
    Stat,
    Until,
    Verb,
    When,
    Who,
)
from kemonoke.games.tsumi.rules.vocabulary import Obstacle, TaskKind, code_of, step_code

COLUMNS = 3
ROWS = 5
SQUARE_COUNT = COLUMNS * ROWS
NOWHERE = -1
NO_TILE = -1
NO_EFFECT = -1
ANY = -1

PILE_CAPACITY = 64
# Enough for a full hand that could promote on every square, plus a full board of yokai that could
# each reach every square.
STEP_CAPACITY = 1536

DRAWS_A_TURN = 2
FAINTS_TO_LOSE = 6
MAX_KINGS = 3
# A tile whose abilities work this many times in one turn is taken to be in an endless loop.
MAX_FIRINGS = 16
# Past this many on one yokai, boosts to the same stat that end together are added up. That leaves
# at most 36, since there are nine stats and four turns on which a boost could end.
MAX_BOOSTS = 64
# The `last_turn` of a boost that never ends.
NO_LAST_TURN = 1_000_000

# An outcome is the winning side, or one of these.
PLAYING = -1
DRAWN = 2
# The next actor is a side, or one of these.
CHANCE = game.CHANCE
NOBODY = -2

WALK = code_of(Gait, "walk")
DIAGONAL = code_of(Gait, "diagonal")
JUMP = code_of(Gait, "jump")

CRITICAL = code_of(Face, "critical")
PLUS_TWO = code_of(Face, "+2")
PLUS_ONE = code_of(Face, "+1")
MINUS_ONE = code_of(Face, "-1")
SLACK = code_of(Face, "slack")
FACE_COUNT = len(get_args(Face))
EVERY_FACE = (1 << FACE_COUNT) - 1

ON_DEPLOY = code_of(When, "deploy")
ON_PROMOTION = code_of(When, "promotion")
AT_TURN_START = code_of(When, "turn-start")
AT_TURN_END = code_of(When, "turn-end")
ON_ATTACK = code_of(When, "attack")
ON_HIT = code_of(When, "hit")
ON_MISS = code_of(When, "miss")
WHEN_ATTACKED = code_of(When, "attacked")
WHEN_DAMAGED = code_of(When, "damaged")
ON_FAINT = code_of(When, "faint")
ON_KNOCKOUT = code_of(When, "knockout")
AT_WILL = code_of(When, "at-will")
NEVER = len(get_args(When))  # For a tile with no skill.

SELF = code_of(Who, "self")
THE_ATTACKER = code_of(Who, "attacker")
THE_TARGET = code_of(Who, "target")
THEM = code_of(Who, "them")
ONE = code_of(Who, "one")
NO_ONE = len(get_args(Who))  # For an effect that has no target, such as a draw.

ALLIES = code_of(Among, "allies")
ENEMIES = code_of(Among, "enemies")
EITHER_SIDE = code_of(Among, "yokai")
KING_ONLY = code_of(Among, "king")

IN_ROW = code_of(Line, "row")
IN_COLUMN = code_of(Line, "column")

THIS_TURN = code_of(Until, "this-turn")
YOUR_NEXT_TURN = code_of(Until, "your-next-turn")
FOR_GOOD = code_of(Until, "for-good")

NEAR = code_of(Landing, "near")
HOME = code_of(Landing, "home")

DO_DAMAGE = code_of(Verb, "damage")
DO_ATTACK = code_of(Verb, "attack")
DO_HEAL = code_of(Verb, "heal")
DO_PUSH = code_of(Verb, "push")
DO_PULL = code_of(Verb, "pull")
DO_SWAP = code_of(Verb, "swap")
DO_PLACE = code_of(Verb, "place")
DO_RETURN = code_of(Verb, "return")
DO_REVIVE = code_of(Verb, "revive")
DO_DRAW = code_of(Verb, "draw")
DO_RESTORE = code_of(Verb, "restore")
DO_CHANGE = code_of(Verb, "change")
DO_AGAIN = code_of(Verb, "again")
DO_ROLL = code_of(Verb, "roll")
VERB_COUNT = len(get_args(Verb))

ATTACK_POWER = code_of(Stat, "attack")
DEFENCE = code_of(Stat, "defence")
STEPS = code_of(Stat, "steps")
RANGE = code_of(Stat, "range")
DAMAGE_TAKEN = code_of(Stat, "damage-taken")
NO_MOVE = code_of(Stat, "no-move")
NO_ATTACK = code_of(Stat, "no-attack")
REROLL_MISSES = code_of(Stat, "reroll-misses")
REROLL_HITS = code_of(Stat, "reroll-hits")

NO_TARGET = code_of(Obstacle, "no-target")
UNHURT = code_of(Obstacle, "unhurt")
EMPTY_HAND = code_of(Obstacle, "empty-hand")
NO_ROOM = code_of(Obstacle, "no-room")
CANNOT_ATTACK = code_of(Obstacle, "cannot-attack")
SHIELDED = code_of(Obstacle, "shielded")
NOT_ACTED = code_of(Obstacle, "not-acted")
EMPTY_DECK = code_of(Obstacle, "empty-deck")
NONE_FAINTED = code_of(Obstacle, "none-fainted")
NO_KING_TILE = code_of(Obstacle, "no-king-tile")
WRONG_FACE = code_of(Obstacle, "wrong-face")

END = step_code("end")
ACCEPT = step_code("accept")
DECLINE = step_code("decline")
ROLL = step_code("roll")
SKILL = step_code("skill")
SPECIAL = step_code("special")
TARGET = step_code("target")
PLACE = step_code("place")
MOVE = step_code("move")
ATTACK = step_code("attack")
TUCK = step_code("tuck")
SHED = step_code("shed")
DRAW = step_code("draw")
FLIP = step_code("flip")
REVIVE = step_code("revive")
RESTORE = step_code("restore")
DEPLOY = step_code("deploy")
PROMOTE = step_code("promote")

# Tasks that wait for chance.
DRAWING = code_of(TaskKind, "draw")
FLIPPING = code_of(TaskKind, "flip")
ROLLING = code_of(TaskKind, "roll")
ROLLING_FOR_EFFECT = code_of(TaskKind, "fortune")
# Tasks that wait for a player.
TUCKING = code_of(TaskKind, "tuck")
SHEDDING = code_of(TaskKind, "shed")
REVIVING = code_of(TaskKind, "revive")
RESTORING = code_of(TaskKind, "restore")
OFFERING = code_of(TaskKind, "offer")
TARGETING = code_of(TaskKind, "target")
PLACING = code_of(TaskKind, "place")
# Tasks that the engine carries out by itself.
RESOLVING = code_of(TaskKind, "resolve")
SWEEPING = code_of(TaskKind, "sweep")
AIMING = code_of(TaskKind, "aim")
SETTLING = code_of(TaskKind, "settle")
CHANGING_TURN = code_of(TaskKind, "next-turn")
