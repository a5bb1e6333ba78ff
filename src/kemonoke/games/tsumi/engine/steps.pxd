cimport cython

from kemonoke.games.tsumi.engine.board cimport squares_in

include "codes.pxi"

cdef bint COMPILED

cpdef int pack(int kind, int first, int second) noexcept
cpdef int kind_of(int step) noexcept
cpdef int first_of(int step) noexcept
cpdef int second_of(int step) noexcept

@cython.final
cdef class Steps:
    cdef readonly int size
    cdef int[1536] packed  # STEP_CAPACITY

    cpdef void add(self, int kind, int first, int second)
    cpdef void add_each(self, int kind, operands)
    cpdef void add_to_each(self, int kind, int first, int squares)
    cpdef list as_list(self)
