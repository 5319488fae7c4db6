cimport cython
from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.maximum.colour_bound cimport ColourBound


cdef class TurnFreeProof(ColourBound):
    cdef bint stopped
    cdef int target, laid, unreported
    cdef int[::1] slack, laid_as
    cdef object budget

    cdef bint within_reach(self) except -1
    cdef bint search(self, int corner) except -1
    @cython.locals(i=int, best=int)
    cdef int next_corner(self) noexcept
    @cython.locals(i=int, empty=int)
    cdef bint is_undecided(self, int corner) noexcept
    cdef int wanted(self, int corner, int i) noexcept
    @cython.locals(i=int)
    cdef bint fill(self, int corner) except -1
    @cython.locals(i=int, seat=int)
    cdef bint start_afresh(self) except -1
    @cython.locals(seat=int)
    cdef bint try_cell(self, int cell, int faces, int rooted, int corner) except -1
    @cython.locals(found=bint, move=int)
    cdef bint try_faces(self, int cell, int faces, int seat, int rooted, int corner) except -1
    @cython.locals(side=int, free_sides=int)
    cdef bint support(self, int cell, int seat, int rooted, int corner) except -1
