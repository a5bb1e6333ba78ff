cpdef list list_illegal_reasons(Position position, list legal)
cpdef str why_cannot_deploy(Position position, int kind, int tile)
cpdef str why_cannot_act(Position position, int kind, int square)
cdef bint _has(Position position, int kind, int square)
