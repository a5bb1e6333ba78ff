from kemonoke.games.tsumi.engine.board cimport squares_in
from kemonoke.games.tsumi.engine.legal cimport squares_named
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.stats cimport change_in
from kemonoke.games.tsumi.engine.steps cimport first_of, kind_of, pack

include "codes.pxi"

cpdef list list_bars(Position position, list legal)
cpdef str bar_to_deploy(Position position, int kind, int tile)
cpdef str bar_to_act(Position position, int kind, int square)
cdef bint _has(Position position, int kind, int square)
