cdef double EXPLORATION
cdef list _NO_CHILDREN

@cython.final
@cython.no_gc
cdef class Node:
    cdef readonly int step, weight, actor, visits
    cdef readonly list children
    cdef readonly double chances
    cdef readonly bint is_solved

    @cython.locals(child=Node, weights=int)
    cdef void back_up(self)
    @cython.locals(child=Node, best=Node, scale=double, priority=double)
    cdef Node most_promising(self)

@cython.final
cdef class Search:
    cdef readonly Node root
    cdef Net _net
    cdef Position _position
    cdef list _positions
    cdef Steps _steps
    cdef int _nodes_left
    cdef object _must_stop

    cpdef void grow(self, int leaves)
    cdef bint _is_stopped(self)
    cdef void _deepen(self, Node node)
    @cython.locals(child=Node, index=int)
    cdef void _branch(self, Node node, int depth)
    cdef void _follow(self, Node node, int depth)
    cdef Position _at(self, int depth)
