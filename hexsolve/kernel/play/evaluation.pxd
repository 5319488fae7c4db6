cimport cython

from hexsolve.kernel.play.features cimport Features
from hexsolve.kernel.play.position cimport SearchPosition

cdef int FINE, ZERO, OUTPUT_SHIFT, MOST_GAIN, UNITS, PHASES

cpdef int phase(int left) noexcept nogil


@cython.final
cdef class Evaluation:
    cdef long long[4] sums
    cdef readonly int[3] final
    cdef SearchPosition table
    cdef readonly Features features
    cdef long long[::1] rows
    cdef int[::1] outputs

    cpdef int value(self, int seat) noexcept nogil
    @cython.locals(zero=cython.longlong, gain=cython.longlong)
    cpdef void predict(self) noexcept nogil
