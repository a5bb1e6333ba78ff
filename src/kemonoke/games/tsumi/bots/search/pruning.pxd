cdef void prune(Position position, Steps steps)
cdef int _equivalent_face(Position position, Task task, int face)
cdef int _best_guess_pick(Position position, Task task, Steps steps)
cdef int _value_in_hand(Position position, Task task, int tile)
