cimport cython

from kemonoke.games.tsumi.engine.board cimport only, squares_in, standing_room
from kemonoke.games.tsumi.engine.pieces cimport Side, Stack
from kemonoke.games.tsumi.engine.rulebook cimport Rulebook, TileRule
from kemonoke.games.tsumi.engine.task cimport Task, followed

include "codes.pxi"

cdef Stack _NO_STACK

@cython.final
cdef class Position:
    cdef readonly Rulebook rules
    cdef public int turn, outcome, acting, runaway
    cdef public bint deploying
    cdef readonly Side first, second
    cdef list board
    cdef int auras
    cdef public list agenda, triggered, journal

    @cython.locals(task=Task)
    cpdef Position clone(self)
    cpdef int mover(self)
    cpdef Side side(self, int side)
    cpdef Stack at(self, int square)
    cpdef TileRule rule_at(self, int square)
    cpdef int occupied(self)
    cpdef int empty(self)
    cpdef bint has_yokai(self, int square)
    cpdef Task current(self)
    cpdef Task schedule(self, int kind, int side)
    cpdef void schedule_picks(self, int kind, int side, int count, int square)
    cpdef void put(self, int square, Stack stack)
    cpdef Stack lift(self, int square)
    cpdef void relocate(self, int here, int there)
    cpdef Stack remove(self, int square)
    cpdef void note(self, str what, int side, int tile, int square, int to, int amount)
    cpdef void note_at(self, str what, int square, int to, int amount)
    @cython.locals(task=Task)
    cdef void _follow(self, int here, int there)
