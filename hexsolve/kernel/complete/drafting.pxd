cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.complete.completion cimport Completion


@cython.final
cdef class Draft:
    cdef readonly object budget
    cdef object rng
    cdef Completion table
    cdef bint easy
    cdef int[::1] dead_ends
    cdef list wanted, rivals

    cdef int below(self, int count) except -1
    @cython.locals(table=Completion, cell=int, faces=int, face=int)
    cpdef scatter(self, int tiles, double crosswise_chance, first)
    @cython.locals(table=Completion, start=int)
    cpdef unique_puzzle(self, tray, colour)
    cdef bint needs_solid(self, tray, goal) except -1
    cdef bint spoil(self, tray, colour) except -1
    @cython.locals(table=Completion, kind=int, goal=int)
    cdef bint solve(self, tray, colour, int most) except -1
    @cython.locals(i=int)
    cdef bint choose(self, list layouts) except -1
    @cython.locals(table=Completion, most=int, start=int, i=int, move=int, cell=int, done=bint)
    cdef bint greedy_finds(self, list layout, int laid) except -1
    @cython.locals(table=Completion, most=int, i=int, cell=int, face=int)
    cdef int best_gain(self) noexcept
    @cython.locals(table=Completion)
    cdef bint all_score(self, list layout) except -1
    @cython.locals(table=Completion, i=int, face=int, faces=int, spoilt=int, allowed=list)
    cdef list spoilers(self)
    @cython.locals(table=Completion, i=int, cell=int, cells=int)
    cdef list still_allowed(self, list layout)
