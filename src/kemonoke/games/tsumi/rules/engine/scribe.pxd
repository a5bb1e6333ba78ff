cdef list _NUMBERS, _OUTCOMES

@cython.final
cdef class Scribe:
    cdef list _tiles, _ranked, _ranks, _squares, _stats

    @cython.locals(head=bytearray, tail=bytearray)
    cpdef tuple shared(self, Position position, bytes tasks)
    @cython.locals(out=bytearray)
    cpdef bytes view(self, Position position, int seat, bint open_lists, tuple shared)
    cdef void _side(self, bytearray out, Side side, bint is_known)
    @cython.locals(boost=Boost)
    cdef void _stack(self, bytearray out, Position position, int square)
    cdef void _pile(self, bytearray out, bytes key, Pile pile)

cdef int _put(bytearray out, bytes first, bytes second) except -1
cdef int _close(bytearray out) except -1
cdef bytes _numeral(int number)
cdef bytes _truth(bint holds)
