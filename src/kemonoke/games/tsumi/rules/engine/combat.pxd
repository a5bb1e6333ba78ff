cpdef bint hits(int attack, int defence, int face) noexcept
cdef int _bonus_of(int face) noexcept
cpdef int attack_value(Position position, int square)
cpdef int defence_value(Position position, int square)
cpdef Task announce_attack(Position position, int attacker, int target, int base_range)
cpdef void aim(Position position, Task attack)
cpdef void roll_attack(Position position, Task attack, int face)
cpdef int hits_in_36(Position position, Task attack)
cdef bint _must_reroll(Position position, Task attack, bint hit)
cpdef void deal_damage(Position position, int square, int damage, int attacker)
cdef void _faint(Position position, int square, int attacker)
cpdef void flip_king(Position position, Task hit, int tile)
