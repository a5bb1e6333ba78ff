from kemonoke.games.tsumi.engine.board cimport squares_in
from kemonoke.games.tsumi.engine.combat cimport announce_attack
from kemonoke.games.tsumi.engine.pieces cimport Stack
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.triggers cimport ability, finish, trigger

include "codes.pxi"

cpdef void open_game(Position position)
cpdef void deploy(Position position, int tile, int square)
cpdef void promote(Position position, int tile, int square)
cpdef void move(Position position, int here, int there)
cpdef void attack(Position position, int square, int target)
cpdef void use_skill(Position position, int square)
cpdef void use_special(Position position, int square)
cdef void _use(Position position, int square, str what, int effect)
cdef Stack _begin_acting(Position position, int square)
cpdef void end_turn(Position position)
cpdef void next_turn(Position position)
cdef void _trigger_all(Position position, int when)
