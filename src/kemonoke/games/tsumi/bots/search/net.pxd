@cython.final
cdef class Net:
    cdef Features _features
    cdef short[(FEATURE_COUNT + 1) * NEURONS] _weights
    cdef int[NEURONS] _sums

    @cython.locals(neuron=Py_ssize_t, row=Py_ssize_t, lead=cython.longlong, log_odds=double, odds=double)
    cpdef double chances(self, Position position)
