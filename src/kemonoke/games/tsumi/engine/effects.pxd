from kemonoke.games.tsumi.engine.board cimport only, squares_in
from kemonoke.games.tsumi.engine.combat cimport announce_attack, deal_damage
from kemonoke.games.tsumi.engine.pieces cimport Boost
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.rulebook cimport EffectRule
from kemonoke.games.tsumi.engine.targets cimport can_affect, candidates, partner_of, shoved_to
from kemonoke.games.tsumi.engine.task cimport Task

include "codes.pxi"

cpdef void begin_skill(Position position, Task task)
cpdef void drop_skill(Task task)
cpdef void next_effect(Position position, Task task)
cpdef void follow_the_die(Position position, Task task, int face)
cpdef void begin_effect(Position position, Task task, int squares)
cpdef void sweep_on(Position position, Task sweep)
cdef void _affect(Position position, Task task, EffectRule effect, int square)
cpdef void shift(Position position, int here, int there)
cdef void _return_to_hand(Position position, int square)
cdef int _last_turn(Position position, int side, int until)
