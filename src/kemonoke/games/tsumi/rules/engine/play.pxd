cdef unsigned long long MULTIPLIER, LOW_48_BITS

cpdef void play(Position position, int step)
cpdef int play_out(Position position, unsigned long long seed)
cdef void _answer(Position position, Task task, int kind, int operand)
cdef void _pick_tile(Position position, Task task, int kind, int tile)
cdef bint _advance(Position position, Task task)
cdef bint _is_finished(Position position, Task task)
