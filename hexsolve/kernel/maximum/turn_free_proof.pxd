cimport cython
from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.maximum.rival_room cimport RivalRoom

cdef int KEYS, EVERY_SEAT, NO_FRESH


cdef class TurnFreeProof(RivalRoom):
    cdef bint stopped
    cdef int target, laid, unreported, trail_size, plans
    cdef int[::1] laid_as, laid_by, may_waste, least_contacts, banned, trail, planned
    cdef long long[::1] refuted
    cdef object budget, error

    cdef void report(self) noexcept with gil
    @cython.locals(slack=int, homeless=int)
    cdef bint within_reach(self) noexcept nogil
    cdef bint is_refuted(self, long long key) noexcept nogil
    cdef void refute(self, long long key) noexcept nogil
    cdef bint is_planned(self, int move, int seat) noexcept nogil
    cdef void enter(self, int move, int seat) noexcept nogil
    cdef void leave(self, int move, int seat) noexcept nogil
    cdef bint search(self, int corner) noexcept nogil
    cdef bint decide(self, int corner) noexcept nogil
    @cython.locals(i=int, best=int)
    cdef int next_corner(self) noexcept nogil
    @cython.locals(i=int, empty=int)
    cdef inline bint is_undecided(self, int corner) noexcept nogil
    cdef inline int wanted(self, int corner, int i) noexcept nogil
    @cython.locals(i=int)
    cdef bint fill(self, int corner) noexcept nogil
    @cython.locals(i=int, seat=int, found=bint)
    cdef bint start_afresh(self) noexcept nogil
    @cython.locals(found=bint, face=int, seat=int)
    cdef bint try_faces(self, int cell, int faces, int seats, int rooted, int corner) noexcept nogil
    cdef inline bint is_affordable(self, int move, bint in_chain) noexcept nogil
    @cython.locals(side=int, free_sides=int, near=int, worth_trying=bint)
    cdef bint support(self, int cell, int seat, int rooted, int corner) noexcept nogil
    @cython.locals(side=int, earlier_link=bint)
    cdef inline bint is_short_cut(self, int cell, int rooted) noexcept nogil
    cdef inline bint shows(self, int cell, int side, int seat) noexcept nogil
