from kemonoke.games.tsumi.engine.board cimport in_range, king_square, only, squares_in, step_from
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.reach cimport attack_targets, deployment_squares
from kemonoke.games.tsumi.engine.rulebook cimport EffectRule
from kemonoke.games.tsumi.engine.stats cimport narrowed
from kemonoke.games.tsumi.engine.task cimport Task

include "codes.pxi"

cdef int meant_by(Position position, Task task, int who)
cpdef int candidates(Position position, Task task, EffectRule effect)
cpdef bint can_affect(Position position, Task task, EffectRule effect, int square)
cpdef int shoved_to(Position position, Task task, EffectRule effect, int square)
cpdef int partner_of(Position position, Task task, EffectRule effect)
cpdef int landing_squares(Position position, Task task, EffectRule effect, int square)
cpdef list restorable_kings(Position position, int side)
cpdef bint could_work(Position position, Task task, int index, bint pays_first)
