@cython.final
cdef class TileRule:
    cdef public bint is_king, optional, paying_may_help
    cdef public int name, tribe, level, gait, steps, promotes_from
    cdef public int when, skill, special, special_cost, aura_stats

@cython.final
cdef class EffectRule:
    cdef public int verb, amount, bonus, range, partner, landing, stat, until
    cdef public int next, faces, otherwise
    cdef public int who, among, within, line, tribe, name, lowest_level, highest_level
    cdef public bint other, reaches_king, damaged

@cython.final
cdef class Rulebook:
    cdef readonly list tiles, effects
    cdef readonly int revision
    cdef public int critical_damage, turn_limit
    cdef public bint late_deploy

    cpdef inline TileRule tile(self, int tile)
    cpdef inline EffectRule effect(self, int effect)
