from kemonoke.games.tsumi.engine.board cimport only
from kemonoke.games.tsumi.engine.combat cimport aim, flip_king, roll_attack
from kemonoke.games.tsumi.engine.effects cimport (
    begin_effect, begin_skill, drop_skill, follow_the_die, next_effect, shift, sweep_on
)
from kemonoke.games.tsumi.engine.legal cimport list_steps
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.steps cimport Steps, first_of, kind_of, second_of
from kemonoke.games.tsumi.engine.targets cimport could_work, restorable_kings
from kemonoke.games.tsumi.engine.task cimport Task
from kemonoke.games.tsumi.engine.triggers cimport settle
from kemonoke.games.tsumi.engine.turn cimport (
    attack, deploy, end_turn, move, next_turn, promote, use_skill, use_special
)

include "codes.pxi"

cdef unsigned long long MULTIPLIER, LOW_48_BITS

cpdef void play(Position position, int step)
cpdef int play_out(Position position, unsigned long long seed)
cdef void _answer(Position position, Task task, int kind, int operand)
cdef void _pick_tile(Position position, Task task, int kind, int tile)
cdef bint _carry_on(Position position, Task task)
cdef bint _has_run_out(Position position, Task task)
