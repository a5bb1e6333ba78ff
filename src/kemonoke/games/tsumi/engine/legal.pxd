from kemonoke.games.tsumi.engine.board cimport only, squares_in
from kemonoke.games.tsumi.engine.position cimport Position
from kemonoke.games.tsumi.engine.reach cimport attack_targets, deployment_squares, destinations
from kemonoke.games.tsumi.engine.stats cimport change_in
from kemonoke.games.tsumi.engine.steps cimport Steps
from kemonoke.games.tsumi.engine.targets cimport (
    candidates, could_work, landing_squares, restorable_kings
)
from kemonoke.games.tsumi.engine.task cimport Task
from kemonoke.games.tsumi.engine.triggers cimport ability, may_fire

include "codes.pxi"

cpdef int next_actor(Position position)
cpdef list open_steps(Position position)
cpdef void list_steps(Position position, Steps steps)
cdef void _list_answers(Position position, Task task, Steps steps)
cdef void _list_deployments(Position position, Steps steps)
cpdef int squares_named(Position position, int side, int name)
cdef void _list_acts(Position position, int square, Steps steps)
cdef bint _is_usable(Position position, int square, int effect, bint pays_first)
