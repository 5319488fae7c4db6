cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play.bounds cimport Bounds
from hexsolve.kernel.play.evaluation cimport Evaluation
from hexsolve.kernel.play.move_picker cimport MovePicker
from hexsolve.kernel.play.position cimport SearchPosition
from hexsolve.kernel.play.transposition cimport TranspositionTable

cdef int INFINITE, REMEMBER_FROM, LOOK_UP_FROM, SHARED_FROM, RANK_FROM
cdef int CERTAIN, LIKELY, RANKED, GUESS_WEIGHT, REPLY_WEIGHT


@cython.final
cdef class Prover:
    cdef SearchPosition table
    cdef Evaluation evaluation
    cdef TranspositionTable tt
    cdef Bounds bounds
    cdef MovePicker picker
    cdef long long[::1] keys
    cdef bint shared

    cpdef int prove(self, int move, int target) noexcept
    cdef int after(self, int move, int target) noexcept nogil
    @cython.locals(shared=bint, ordered=bint)
    cpdef int search(self, int target) noexcept nogil
    cdef void list_moves(self, bint pruning, int hint) noexcept nogil
    cdef bint look_up(self, int target) noexcept nogil
    cdef int count_moves(self) noexcept nogil
    @cython.locals(bonus=int)
    cdef void rank(self) noexcept nogil
