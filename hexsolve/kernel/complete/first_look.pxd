cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.complete.completion cimport Completion


@cython.final
cdef class FirstLook:
    cdef Completion table
    cdef int size
    cdef int[::1] dead_ends

    @cython.locals(
        table=Completion, halves=int, i=int, cell=int, k=int, lacking=int, colours=int, side=int,
        face=int, colour=int,
    )
    cdef int started(self, int most_lacking) noexcept
    @cython.locals(i=int)
    cdef bint greed_finds(self, list layout) except -1
    @cython.locals(table=Completion, most=int, start=int, i=int, move=int, ready=bint, done=bint)
    cdef bint finishes(self, list layout, int laid) except -1
    @cython.locals(table=Completion, most=int, i=int, cell=int, faces=int, face=int)
    cdef int best_gain(self) noexcept
