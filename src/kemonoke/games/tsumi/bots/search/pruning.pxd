cdef void prune(Position position, Steps steps)
cdef int _like_face(Position position, Task task, int face)
cdef int _usual_pick(Position position, Task task, Steps steps)
cdef int _use_in_hand(Position position, Task task, int tile)
