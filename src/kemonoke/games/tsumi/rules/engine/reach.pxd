cpdef int deployment_squares(Position position, int side)
cpdef int destinations(Position position, int square)
cpdef int attack_targets(Position position, int square, int base_range)
cpdef int in_reach(Position position, int square, int base_range)
