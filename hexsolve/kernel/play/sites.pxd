cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play.cell_states cimport CellStates
from hexsolve.kernel.play.position cimport SearchPosition

cdef int NO_SITE, QUIET_SITE, SCORING_SITE, LAST_STAMP


@cython.final
cdef class Sites:
    cdef SearchPosition table
    cdef CellStates states
    cdef int[::1] claims, exposed, found, begun
    cdef int[36] covering
    cdef int[2] spare
    cdef int[3] critical
    cdef int stamp, seat, usable, cells, count, scoring, harmful, remote, remote_scoring

    cdef int ruined_from(self, int cell) noexcept nogil
    @cython.locals(either=int, usable=int, cell=int)
    cdef void find_scoring(self, int seat, bint ready) noexcept nogil
    cdef int find_quiet(self, int enough) noexcept nogil
    @cython.locals(remote=int)
    cdef void count_remote(self) noexcept nogil
    @cython.locals(count=int)
    cdef void expose(self, int seat) noexcept nogil
    cdef inline bint takes_any(self, int faces) noexcept nogil
    cdef inline bint is_apart(self, int cell) noexcept nogil
    @cython.locals(pattern=int)
    cdef bint take(self, int cell, int faces, int sort) noexcept nogil
    cdef inline int harming(self, int cell) noexcept nogil
    @cython.locals(faces=int)
    cdef int adding(self, int cell, int seat) noexcept nogil
    @cython.locals(live=int, corners=int)
    cdef inline int adding_to_live(self, int cell, int colour) noexcept nogil
    @cython.locals(faces=int, gains=int, claimed=int, helps=int)
    cdef int helping_solid(self, int cell, int seat) noexcept nogil
