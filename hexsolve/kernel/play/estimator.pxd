cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play.evaluation cimport Evaluation
from hexsolve.kernel.play.move_picker cimport MovePicker
from hexsolve.kernel.play.position cimport SearchPosition
from hexsolve.kernel.play.transposition cimport TranspositionTable

cdef int INFINITE, FEWEST_MOVES, MARGIN, MARGIN_UP_TO, UNRANKED_UP_TO, SHARED_FROM
cdef int LATE, MOST_BEHIND, DOUBT_A_TILE, DOUBLING_DEPTH, EVALUATED


@cython.final
cdef class Estimator:
    cdef SearchPosition table
    cdef Evaluation evaluation
    cdef TranspositionTable tt
    cdef MovePicker picker
    cdef long long[::1] evaluated
    cdef bint shared

    cpdef int estimate(self, int move, int depth, int alpha, int beta) noexcept
    cdef int after(self, int move, int depth, int alpha, int beta) noexcept nogil
    @cython.locals(value=int)
    cdef int evaluate(self, long long key, int move) noexcept nogil
    cpdef int search(self, int depth, int alpha, int beta) noexcept nogil
    cdef int later_move(self, int index, int depth, int alpha, int beta) noexcept nogil
    @cython.locals(doubt=int)
    cpdef int reduction(self, int place, int behind, int depth) noexcept nogil
    cdef void rank(self, int first, int end) noexcept nogil
    cdef bint is_busy(self, int move) noexcept nogil
    cdef void set_busy(self, int move, int depth, bint busy) noexcept nogil
    cpdef int expected_move(self) noexcept nogil
