@cython.final
@cython.freelist(32)
cdef class Task:
    cdef public int kind, side, tile, effect, source, origin
    cdef public int attacker, target, bonus, range, chosen, remaining, count
    cdef public bint rerolled

    cdef void begin(self, int kind, int side) noexcept
    cpdef Task clone(self)
    cpdef tuple frozen(self)
    cpdef void follow(self, int here, int there) noexcept

@cython.locals(task=Task)
cpdef Task new_task(int kind, int side)
cpdef int square_after_swap(int square, int here, int there) noexcept
cdef int _squares_after_swap(int squares, int here, int there) noexcept
