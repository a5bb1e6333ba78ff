from kemonoke.games.tsumi.engine.combat cimport attack_value, defence_value, hits_in_36
from kemonoke.games.tsumi.engine.legal cimport open_steps
from kemonoke.games.tsumi.engine.play cimport play
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.steps cimport kind_of

include "codes.pxi"

cdef int LOOK_AHEAD

cpdef tuple contest_at(Position position)
cpdef list list_odds(Position position, list legal)
cdef tuple _prospect(Position position, int step, int depth)
