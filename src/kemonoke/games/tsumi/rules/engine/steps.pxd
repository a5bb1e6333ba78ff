cpdef int pack(int kind, int first, int second) noexcept
cpdef int kind_of(int step) noexcept
cpdef int first_of(int step) noexcept
cpdef int second_of(int step) noexcept

@cython.final
cdef class Steps:
    cdef readonly int size
    cdef int[STEP_CAPACITY] packed

    cpdef inline int add(self, int kind, int first, int second) except -1
    cpdef void add_copies(self, int kind, Pile pile)
    cpdef void add_kinds(self, int kind, Pile pile)
    cpdef void add_squares(self, int kind, int squares)
    cpdef inline int add_to_each(self, int kind, int first, int squares) except -1
    cpdef list as_list(self)
