cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.move_picker cimport MovePicker
from hexsolve.kernel.play.position cimport SearchPosition
from hexsolve.kernel.play.transposition cimport TranspositionTable

cdef int INFINITE


@cython.final
cdef class Minimax:
    cdef SearchPosition table
    cdef TranspositionTable tt
    cdef MovePicker picker

    cpdef int after(self, int move, int depth, int alpha, int beta) noexcept
    cdef int search(self, int depth, int alpha, int beta) noexcept
