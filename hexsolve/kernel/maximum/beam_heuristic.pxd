cimport cython
from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.maximum.rival_room cimport RivalRoom


cdef class BeamHeuristic(RivalRoom):
    cdef int feature_count
    cdef list tuned
    cdef int[::1] weights, features

    @cython.locals(i=int, total=int)
    cdef int evaluate(self, int thirds) noexcept nogil
    @cython.locals(i=int, seat=int, first=int)
    cdef void measure(self, int thirds) noexcept nogil
    @cython.locals(i=int, rivals=int, others=int)
    cdef void measure_cells(self) noexcept nogil
    @cython.locals(seat=int, seats=int)
    cdef int seats_that_can_fill(self, int cell) noexcept nogil
