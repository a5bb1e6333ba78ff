@cython.final
cdef class Features:
    cdef readonly int size
    cdef int _start
    cdef int[FEATURE_CAPACITY] found
    cdef int[SQUARE_COUNT] _reach_now, _reach_next

    cpdef void describe(self, Position position)
    cpdef list as_list(self)
    cdef void _add(self, int trait, int value) noexcept
    cdef void _find_reach(self, Position position, int square)
    @cython.locals(
        spare_kings=int, deployable=int, highest=int, promotable=int, now=int, later=int, room=int,
        draws_short=int, kings_to_flip=int,
    )
    cdef void _describe_side(self, Position position, int side)
    @cython.locals(
        row=int, spot=int, hp=int, threats_now=int, threats_next=int, strongest=int, can_pay=int,
        may_move=int,
    )
    cdef void _describe_yokai(self, Position position, int square)

cdef int _phase(Position position) noexcept
cdef int _mobility(TileRule tile) noexcept
cdef int _first_effect_code(Position position, int index)
cdef int _attack_range(Position position, int square)
cdef int _widened(int squares, int steps) noexcept
cdef int _between(int lowest, int value, int highest) noexcept
