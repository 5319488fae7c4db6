cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.accumulator cimport Accumulator
from hexsolve.kernel.play.position cimport SearchPosition

cdef int FINE, HEXAGON, MOST_GAIN


@cython.final
cdef class Evaluation:
    cdef readonly int[3] final
    cdef SearchPosition table
    cdef readonly Accumulator network

    cpdef int value(self, int seat) noexcept nogil
    cpdef void predict(self) noexcept nogil
