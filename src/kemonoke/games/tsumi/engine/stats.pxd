from kemonoke.games.tsumi.engine.board cimport (
    column_of, in_range, king_square, only, row_of, squares_in, whole_column, whole_row
)
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.rulebook cimport EffectRule

include "codes.pxi"

cpdef int narrowed(Position position, EffectRule effect, int side, int origin, int squares)
cdef int _fitting(Position position, EffectRule effect, int squares)
cpdef int change_in(Position position, int square, int stat)
cpdef list frozen_board(Position position)
cdef tuple _changes_at(Position position, int square)
cdef bint _covers(Position position, EffectRule aura, int holder, int square)
