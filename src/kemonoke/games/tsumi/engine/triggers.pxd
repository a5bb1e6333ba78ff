from kemonoke.games.tsumi.engine.pieces cimport Side
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.task cimport Task

include "codes.pxi"

cpdef Task ability(int side, int tile, int effect, int square)
cpdef bint may_fire(Side side, int tile)
cpdef void trigger(Position position, int square, int when, int attacker, int target)
cpdef bint queue_skill(Position position, int side, int tile, int square, int attacker, int target)
cpdef void settle(Position position)
cpdef void finish(Position position, int outcome)
cdef bint _has_lost(Side side)
cdef bint _goes_before(Position position, Task task, Task other)
