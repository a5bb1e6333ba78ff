cpdef int matching_squares(Position position, EffectRule effect, int side, int origin, int squares)
cdef int _matching_yokai(Position position, EffectRule effect, int squares)
