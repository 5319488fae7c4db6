cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.table cimport Table

cdef int GIFT, BLOCK, SCORE


@cython.final
cdef class Playout(Table):
    cdef object deal
    cdef long long random
    cdef int total, left, mover
    cdef int[::1] path, movers, matching, beside, stack

    cdef void advance(self, int move) noexcept
    @cython.locals(i=int, failures=int, _=int)
    cpdef list likely_winners(self, int games, int most)
    cdef int lead(self, int seat) noexcept
    cpdef bint play_to(self, int left, bint building=*) noexcept
    @cython.locals(
        best=int, chosen=int, ties=int, i=int, worth=int, seat=int, side=int, face=int, rank=int
    )
    cdef int casual_move(self, bint building) noexcept
    @cython.locals(q=int, r=int)
    cdef int remoteness(self, int cell) noexcept
    @cython.locals(scores=int, side=int, near=int)
    cdef int builds(self, int cell, int face) noexcept
    @cython.locals(count=int, k=int, corner=int)
    cdef int ready(self, int cell, int seat) noexcept
    @cython.locals(faces=int, seat=int)
    cdef int threatening(self, int cell) noexcept
    @cython.locals(fewest=int, most=int, count=int, i=int)
    cpdef list greediest(self)
    @cython.locals(lead=int, _=int)
    cpdef double likely_lead(self, int games)
    @cython.locals(
        i=int, moves=int, blocks=int, block=int, fitting=int, side=int, near=int, back=int,
        faces=int, face=int,
    )
    cpdef list forced_blocks(self)
