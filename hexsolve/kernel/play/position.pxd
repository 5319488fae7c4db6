cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.table cimport Table

cdef int HEXAGON, NODES_BETWEEN_REPORTS


@cython.final
cdef class SearchPosition(Table):
    cdef public object budget
    cdef readonly long long nodes, reported, due
    cdef readonly int ply, left, root, bonus_worth
    cdef int[::1] lowest, covering, side_marks, marks, path, movers, supply, seen, open, opens
    cdef int[::1] listed, listed_faces

    cdef void mark(self, int cell, int face, int change) noexcept
    @cython.locals(end=int)
    cdef void survey(self, int earlier, int fresh, int seat) noexcept
    @cython.locals(count=int)
    cdef int list_ready(self) noexcept
    @cython.locals(count=int)
    cdef int list_playable(self, int seat) noexcept
    cpdef int advance(self, int move) except -2
    cpdef void retreat(self) noexcept
    cpdef int mover(self) noexcept
    cdef long long position_key(self) noexcept
    cdef long long key_after(self, int move) noexcept
    cdef int continuing(self, int cell, int colour) noexcept
    cdef int completing(self, int cell, int colour) noexcept
    cdef bint is_open(self, int cell) noexcept
    cpdef bint allied(self, int seat, int other) noexcept
    cdef int score(self, int seat) noexcept
    cpdef int lead(self, int seat) noexcept
