@cython.final
@cython.freelist(32)
cdef class Pile:
    cdef public int size
    cdef short[PILE_CAPACITY] tiles

    cpdef void add(self, int tile)
    cpdef void remove(self, int tile) noexcept
    cpdef void give(self, int tile, Pile other)
    cpdef void give_all(self, Pile other)
    cpdef int count(self, int tile)
    cpdef list every_copy(self)
    cpdef tuple frozen(self)
    cpdef list kinds(self)
    cpdef bint is_first_copy(self, int place) noexcept
    cpdef void copy_from(self, Pile other) noexcept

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
    cpdef inline int boost(self, int stat)
    @cython.locals(each=Boost)
    cpdef void add_boost(self, Boost boost)
    cpdef void refresh(self) noexcept
    @cython.locals(b=Boost)
    cpdef void begin_turn(self, int turn) noexcept
    cpdef tuple frozen(self)
    cpdef void copy_from(self, Stack other) noexcept

@cython.final
@cython.no_gc
cdef class SideState:
    cdef readonly Pile hand, deck, kings, fainted, flipped, restored, fired
    cdef readonly int squares

    cpdef tuple frozen(self)
    cpdef void copy_from(self, SideState other) noexcept
