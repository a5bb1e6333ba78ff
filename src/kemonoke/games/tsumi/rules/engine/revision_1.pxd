cpdef int targets_in_revision_1(Position position, Task task, EffectRule effect)
cpdef bint could_work_in_revision_1(Position position, Task task, int index, bint pays)
