cimport cython

include "codes.pxi"

cdef bint COMPILED

@cython.final
cdef class Pile:
    cdef public int size
    cdef short[64] tiles  # PILE_CAPACITY

    cpdef void add(self, int tile)
    cpdef void remove(self, int tile)
    cpdef void give(self, int tile, Pile other)
    cpdef void give_all(self, Pile other)
    cpdef int count(self, int tile)
    cpdef list every_copy(self)
    cpdef tuple frozen(self)
    cpdef list kinds(self)
    cpdef void copy_from(self, Pile other)

@cython.final
cdef class Boost:
    cdef readonly int stat, amount, last_turn

@cython.final
@cython.no_gc
cdef class Stack:
    cdef readonly int side, top
    cdef readonly Pile under
    cdef public tuple boosts
    cdef public bint moved, attacked, used_skill, done

    cpdef int hp(self)
    @cython.locals(boost=Boost)
    cpdef int boost(self, int stat)
    cpdef void refresh(self)
    cpdef void begin_turn(self, int turn)
    cpdef tuple frozen(self)
    cpdef Stack clone(self)

@cython.final
@cython.no_gc
cdef class Side:
    cdef readonly Pile hand, deck, kings, fainted, flipped, restored, fired
    cdef readonly int squares

    cpdef tuple frozen(self)
    cpdef void copy_from(self, Side other)
