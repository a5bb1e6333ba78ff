from kemonoke.games.tsumi.engine.board cimport (
    home_squares, in_range, king_square, only, reserve_squares, spread, spread_all_ways
)
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.stats cimport change_in

include "codes.pxi"

cpdef int deployment_squares(Position position, int side)
cpdef int destinations(Position position, int square)
cpdef int attack_targets(Position position, int square, int base_range)
