cpdef tuple contest_at(Position position)
cpdef list list_odds(Position position, list legal)
cdef tuple _prospect(Position position, int step, int depth)
