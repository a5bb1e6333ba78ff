cpdef tuple next_roll_odds(Position position)
cpdef list list_odds(Position position, list legal)
cdef tuple _odds_after(Position position, int step, int depth, int ways)
