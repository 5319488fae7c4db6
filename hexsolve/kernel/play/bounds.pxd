cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.cell_states cimport CellStates
from hexsolve.kernel.play.position cimport SearchPosition
from hexsolve.kernel.play.sites cimport Sites

cdef int HEXAGON, INFINITE, UNLAID, SOLID_ADDS
cdef int NO_SITE, SCORING_SITE, WASTES, CONTINUES, COMPLETES, NOTHING


@cython.final
cdef class Bounds:
    cdef SearchPosition table
    cdef CellStates states
    cdef Sites sites
    cdef int[3] tiles, site_count, scoring, harmful, ready, own_ready, solid_adds, ring
    cdef int[9] needed
    cdef bint for_root, alone, solids
    cdef int attacking, helped, dropped, least, defender, laid, gain

    @cython.locals(floor=int)
    cdef int floor(self, int target) noexcept nogil
    @cython.locals(first=int, ceiling=int)
    cdef bint prepare_ceilings(self, int target) noexcept nogil
    cdef bint is_hopeless(self) noexcept nogil
    cdef int hopeful(self, int cell, int faces) noexcept nogil
    cdef inline bint defends(self, int seat) noexcept nogil
    cdef inline int sooner(self, int seat) noexcept nogil
    cdef void take_stock(self, bint for_root) noexcept nogil
    cdef inline int multicolour(self, int seat) noexcept nogil
    cdef inline int count_ready(self, int seat, int faces) noexcept nogil
    @cython.locals(gains=int)
    cdef void count_solids(self) noexcept nogil
    cdef inline void allow_solid(self, int seat, int gains) noexcept nogil
    @cython.locals(enough=int)
    cdef bint find_sites(self, int ruined, int first, int target) noexcept nogil
    @cython.locals(most=int, wasted=int)
    cdef inline int at_best(self, int ruined, int first) noexcept nogil
    @cython.locals(bonus=int)
    cdef inline void share_sites(self, int ruined) noexcept nogil
    @cython.locals(floor=int, others=int, laid=int, gain=int, scoring=int, more=int, spared=int)
    cdef int against(self, int attacker, int ruined, int first, int target) noexcept nogil
    cdef inline int share(self, int seat, int sites) noexcept nogil
    @cython.locals(harmless=int)
    cdef inline int helping(self, int seat, int laid) noexcept nogil
    @cython.locals(bonus=bint, adds=int, gain=int)
    cdef inline int most(self, int seat, int first, int spared) noexcept nogil
