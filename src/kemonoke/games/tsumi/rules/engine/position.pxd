cdef Stack _NO_STACK

@cython.final
cdef class Position:
    cdef readonly Rulebook rules
    cdef public int turn, outcome, acting, runaway
    cdef public bint deploying
    cdef readonly SideState first, second
    cdef list board
    cdef int auras, changed_stats
    cdef public list agenda, triggered, raw_events

    cpdef Position clone(self)
    cpdef void copy_from(self, Position other)
    cpdef int mover(self) noexcept
    cpdef inline SideState side(self, int side)
    cpdef inline Stack at(self, int square)
    cpdef inline TileRule rule_at(self, int square)
    cpdef int occupied(self) noexcept
    cpdef int empty(self) noexcept
    cpdef bint has_yokai(self, int square) noexcept
    cpdef inline Task current(self)
    cpdef Task schedule(self, int kind, int side)
    cpdef void schedule_picks(self, int kind, int side, int count, int square)
    cpdef void put(self, int square, Stack stack)
    @cython.locals(boost=Boost)
    cpdef void register_changes(self, int square) noexcept
    cpdef Stack lift(self, int square)
    cpdef void relocate(self, int here, int there)
    cpdef Stack remove(self, int square)
    cpdef void record(self, str what, int side, int tile, int square, int to, int amount) noexcept
    cpdef void record_at(self, str what, int square, int to, int amount) noexcept
    cpdef void detail_event(self, int effect, int target)
    @cython.locals(task=Task)
    cdef void _follow(self, int here, int there) noexcept

@cython.locals(task=Task)
cdef void _copy_tasks(list tasks, list copies)
