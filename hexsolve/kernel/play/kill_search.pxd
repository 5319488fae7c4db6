cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.transposition cimport TranspositionTable
from hexsolve.kernel.play.position cimport SearchPosition


@cython.final
cdef class KillSearch:
    cdef SearchPosition table
    cdef TranspositionTable tt
    cdef int[::1] cells, covers, near
    cdef int rwb, rbw, faces

    cdef bint is_complete(self) noexcept
    cpdef bint is_killed(self) noexcept
    cdef bint is_one_tile(self, int faces) noexcept
    @cython.locals(own=bint, forced=bint)
    cpdef bint kills_after(self, int move, int turns) except -1
    @cython.locals(anywhere=bint, forced=bint)
    cdef bint is_forced(self, int turns) except -1
    cdef bint finds(self, bint forced, int near, int turns) except -1
