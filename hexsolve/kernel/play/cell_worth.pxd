cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.cell_states cimport CellStates

cdef int SCORES, WOULD_SCORE, CONTINUES, FITS, IS_SOLID, TRAITS, TERMS, COLUMNS

@cython.locals(count=int)
cdef int bit_count(int bits) noexcept nogil


@cython.final
cdef class CellWorth:
    cdef CellStates states
    cdef short[::1] known
    cdef int[::1] weights

    cdef int weight(self, int role, int term) noexcept nogil
    cdef int column(self, int role, int colour, int opponent, int kinds) noexcept nogil
    @cython.locals(role=int, worth=int)
    cdef int work_out(self, int column, int state) noexcept nogil
    cdef int faces(self, int column, int state, int deed) noexcept nogil
    cdef int amount(self, int column, int state, int faces, int trait) noexcept nogil
