cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.transposition cimport TranspositionTable
from hexsolve.kernel.play.position cimport SearchPosition
from hexsolve.kernel.play.move_picker cimport MovePicker

cdef int FINE, HEXAGON, INFINITE
cdef int READY_WORTH, SOLID_WORTH, SPARE_WORTH, STARTED_WORTH, TILE_WORTH, TURN_WORTH


@cython.final
cdef class Estimator:
    cdef SearchPosition table
    cdef bint guessing
    cdef MovePicker picker
    cdef TranspositionTable tt

    cpdef int after(self, int move, int depth, int alpha, int beta) except? -99999
    @cython.locals(narrow=bint)
    cdef int search(self, int depth, int alpha, int beta) except? -99999
    cpdef int expected_move(self) noexcept
    cpdef int guess(self, int seat) noexcept
    cdef int prospects(self, int seat) noexcept
    @cython.locals(count=int)
    cdef int started_at(self, int cell, int colour, int faces, int held) noexcept
