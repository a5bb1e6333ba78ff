cdef list _SQUARES_BY_MASK

cpdef int mask_of(int square) noexcept
cpdef bytes squares_in(int mask)
cdef bytes _list_squares(int mask)
cpdef int row_of(int square) noexcept
cpdef int column_of(int square) noexcept
cpdef int whole_row(int row) noexcept
cpdef int whole_column(int column) noexcept
cpdef int playable_squares() noexcept
cpdef int king_square(int side) noexcept
cpdef int distance(int square, int other) noexcept
cpdef int steps_to_king(int side, int square) noexcept
cpdef int home_squares(int side) noexcept
cpdef int reserve_squares(int side) noexcept
cdef int spread_sideways(int mask) noexcept
cdef int spread_lengthways(int mask) noexcept
cpdef int spread(int mask) noexcept
cpdef int spread_all_ways(int mask) noexcept
cpdef int in_range(int square, int steps) noexcept
cpdef int step_from(int square, int origin, int direction)
