from kemonoke.games.tsumi.engine.board cimport king_square, only
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.reach cimport attack_targets
from kemonoke.games.tsumi.engine.stats cimport change_in
from kemonoke.games.tsumi.engine.task cimport Task
from kemonoke.games.tsumi.engine.triggers cimport queue_skill, trigger

include "codes.pxi"

cpdef bint hits(int attack, int defence, int face) noexcept
cpdef int attack_value(Position position, int square)
cpdef int defence_value(Position position, int square)
cpdef Task announce_attack(Position position, int attacker, int target, int base_range)
cpdef void aim(Position position, Task attack)
cpdef void roll_attack(Position position, Task attack, int face)
cpdef int hits_in_36(Position position, Task attack)
cdef bint _calls_for_reroll(Position position, Task attack, bint hit)
cpdef void deal_damage(Position position, int square, int damage, int attacker)
cdef void _faint(Position position, int square, int attacker)
cpdef void flip_king(Position position, Task hit, int tile)
