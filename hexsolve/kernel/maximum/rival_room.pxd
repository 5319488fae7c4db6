cimport cython
from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.maximum.colour_bound cimport ColourBound


cdef class RivalRoom(ColourBound):
    cdef int piles
    cdef int[::1] pile_slot, pile_colour, supported, linked

    cdef bint is_plain(self) noexcept nogil
    cdef inline bint is_site_cell(self, int cell) noexcept nogil
    @cython.locals(i=int, pile=int, piles=int, link_ends=int, tiles=int, room=int, most=int)
    cdef int homeless(self) noexcept nogil
    @cython.locals(side=int, pile=int, piles=int, early=int, late=int, supported=int, linked=int)
    cdef inline int count_cell(self, int cell) noexcept nogil
    @cython.locals(i=int, side=int, count=int, cell=int, k=int)
    cdef int contacts(self, int corner) noexcept nogil
    @cython.locals(k=int)
    cdef inline bint may_be_site_cell(self, int cell) noexcept nogil
