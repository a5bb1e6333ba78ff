cpdef list list_bars(Position position, list legal)
cpdef str bar_to_deploy(Position position, int kind, int tile)
cpdef str bar_to_act(Position position, int kind, int square)
cdef bint _has(Position position, int kind, int square)
