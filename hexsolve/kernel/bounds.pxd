cimport cython

from hexsolve.kernel.outlook cimport Outlook

cdef int HEXAGON, INFINITE, RWB, RBW, SOLID_ADDS, NO_SITE, QUIET_SITE, SCORING_SITE
cdef int UNPLAYED, WASTES, CONTINUES, COMPLETES


@cython.final
cdef class Bounds:
    cdef Outlook table
    cdef int[::1] claims
    cdef int stamp, seat, rival, ready, ready_for_rival, ready_for_us, gaps, sites, scoring
    cdef int dropped

    @cython.locals(count=int)
    cdef void take_stock(self, int seat, int rival) noexcept
    cdef int gaps_to_bonus(self, int seat) noexcept
    @cython.locals(adds=int, gain=int)
    cdef int rival_most(self, int helped, int first) noexcept
    @cython.locals(ruins=int, harmless=int, gain=int)
    cdef int floor_of_two(self, int sites, int scoring, int first) noexcept
    cdef int multicolour(self, int seat) noexcept
    cpdef int floor(self, int seat, int target) noexcept
    cpdef bint prepare_ceilings(self, int seat, int target) noexcept
    cdef int hopeful(self, int cell, int faces, int target) noexcept
    @cython.locals(sites=int)
    cdef int hopeless(self, int cell, int faces, int first, int target) noexcept
    cdef int floor_of_three(self, bint for_root) noexcept
    cdef void find_sites(self, int enough) noexcept
    cdef int harmless(self, int cell) noexcept
    cdef bint takes_any(self, int faces) noexcept
    cdef bint claim(self, int cell, int sort) noexcept
