cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.position cimport SearchPosition

cdef int HEXAGON, INFINITE, SOLID_ADDS, LAST_STAMP
cdef int NO_SITE, QUIET_SITE, SCORING_SITE, UNPLAYED, WASTES, CONTINUES, COMPLETES


@cython.final
cdef class Bounds:
    cdef SearchPosition table
    cdef int[::1] tiles, score, ready, own_ready, gaps, claims, ceilings
    cdef int seat, rival, other, sites, scoring, stamp, dropped

    @cython.locals(ready=int, own_ready=int)
    cdef void take_stock(self) noexcept
    cdef int gaps_to_bonus(self, int seat) noexcept
    @cython.locals(adds=int, gain=int)
    cdef int most(self, int seat, int helped, int first) noexcept
    @cython.locals(ruins=int, harmless=int, gain=int)
    cdef int floor_of_two(self, int sites, int scoring, int first) noexcept
    cdef int floor_of_three(self, bint for_root, int target) noexcept
    cdef int three_with(self, bint for_root, bint real_sites) noexcept
    cdef int floor(self, int seat, int target) noexcept
    @cython.locals(sites=int, scoring=int)
    cdef bint prepare_ceilings(self, int seat, int target) noexcept
    cdef int hopeful(self, int cell, int faces, int target) noexcept
    cdef int without(self, int faces, int group, int ceiling, int target) noexcept
    cdef bint find_sites(self, int seat, int first, int target) noexcept
    cdef void claim_quiet(self, int playable, int enough) noexcept
    @cython.locals(count=int)
    cdef int claim_scoring(self) noexcept
    cdef int harmless(self, int index) noexcept
    cdef bint takes_any(self, int faces) noexcept
    @cython.locals(is_open=bint)
    cdef bint claim(self, int cell, int sort) noexcept
