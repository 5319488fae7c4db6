cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.maximum.beam_search cimport BeamSearch

cdef int LOSS, DRAW, WIN, RIVAL_POINT


cdef class ResultSearch(BeamSearch):
    cdef public int most
    cdef int bonus_worth

    cdef int reached(self) noexcept nogil
    cdef int limit(self, int thirds) noexcept nogil
    cdef int promise(self, int thirds) noexcept nogil
    cdef int hope_with(self, int hexagons) noexcept nogil
    cdef int against_rivals(self, int score) noexcept nogil
    cdef int score(self, int colour) noexcept nogil
    @cython.locals(best=int)
    cdef int best_rival(self) noexcept nogil
    @cython.locals(tiles=int)
    cdef bint may_get_bonus(self) noexcept nogil
    @cython.locals(gaps=int)
    cdef int ring_gaps(self, int cell) noexcept nogil
