"""The engine's constants."""

COLUMNS = 3
ROWS = 5
SQUARES = 15
NOWHERE = -1
NO_TILE = -1
NO_EFFECT = -1
ANY = -1

PILE_CAPACITY = 64
# A full hand that could promote on every square, and a full board that could reach every square.
STEP_CAPACITY = 1536

DRAWS_A_TURN = 2
FAINTS_TO_LOSE = 6
MAX_KINGS = 3
# How often one tile's abilities may work in one turn, before it is taken to be in a loop.
MAX_FIRINGS = 16
FOR_GOOD = 1_000_000

# An outcome is the winning side, or one of these.
PLAYING = -1
DRAWN = 2
# The next actor is a side, or one of these.
DICE = -1
NOBODY = -2

# From here on, each group is in the order of the words it stands for.
WALK, DIAGONAL, JUMP = range(3)
CRITICAL, PLUS_TWO, PLUS_ONE, ZERO, MINUS_ONE, SLACK, FACES = range(7)

(
    ALWAYS,
    ON_DEPLOY,
    ON_PROMOTION,
    AT_TURN_START,
    AT_TURN_END,
    ON_ATTACK,
    ON_HIT,
    ON_MISS,
    WHEN_ATTACKED,
    WHEN_DAMAGED,
    ON_FAINT,
    ON_KNOCKOUT,
    AT_WILL,
    AS_SPECIAL,
    ON_FLIP,
    NEVER,
) = range(16)

SELF, THE_ATTACKER, THE_TARGET, THEM, ONE, ALL, NO_ONE = range(7)
ALLIES, ENEMIES, EITHER_SIDE, KING_ONLY = range(4)
IN_ROW, IN_COLUMN = range(2)
THIS_TURN, YOUR_NEXT_TURN, THEIR_NEXT_TURN, LASTING = range(4)
ANYWHERE, NEAR, HOME = range(3)

(
    DO_DAMAGE,
    DO_ATTACK,
    DO_HEAL,
    DO_PUSH,
    DO_PULL,
    DO_SWAP,
    DO_PLACE,
    DO_RETURN,
    DO_REVIVE,
    DO_DRAW,
    DO_RESTORE,
    DO_CHANGE,
    DO_AGAIN,
    DO_ROLL,
) = range(14)

(
    POWER,
    DEFENCE,
    STEPS,
    RANGE,
    DAMAGE_TAKEN,
    NO_MOVE,
    NO_ATTACK,
    REROLL_MISSES,
    REROLL_HITS,
) = range(9)

# Kinds of step.
(
    END,
    ACCEPT,
    DECLINE,
    ROLL,
    SKILL,
    SPECIAL,
    TARGET,
    PLACE,
    MOVE,
    ATTACK,
    TUCK,
    SHED,
    DRAW,
    FLIP,
    REVIVE,
    RESTORE,
    DEPLOY,
    PROMOTE,
) = range(18)

# Kinds of task: first those that wait for chance, then for a player, then for no one.
(
    DRAWING,
    FLIPPING,
    ROLLING,
    DIVINING,
    TUCKING,
    SHEDDING,
    REVIVING,
    RESTORING,
    OFFERING,
    TARGETING,
    PLACING,
    RESOLVING,
    SWEEPING,
    AIMING,
    SETTLING,
    TURNING,
) = range(16)
