cpdef int first_square(Position position, int side, int squares)
cpdef int next_target(Position position, Task sweep)
cpdef bint resolves_before(Position position, Task task, Task other)
cdef bint _comes_before(Position position, int side, int square, int other) noexcept
cdef int _place_in_order(int side, int square) noexcept
cdef int _leading(int squares, int origin, int direction)
