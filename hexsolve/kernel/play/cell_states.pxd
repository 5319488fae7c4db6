cimport cython

from hexsolve.kernel cimport encoding as enc

cdef int READY_WORTH, STARTED_WORTH, FACE_WORTH


@cython.final
cdef class CellStates:
    cdef readonly int count
    cdef int[::1] covering, covering_any, matching, touch, fits, status, solid_gains
    cdef int[::1] legal, started, ready
    cdef short[::1] after, worth
    cdef long long[::1] keys, tally

    @cython.locals(fits=int, touched=int, started=int, ready=int, taken=int, sides=cython.longlong)
    cdef list explore(self)
    cdef int corners_of(self, int faces) noexcept
    cdef void describe(self, int state, int colour, int started, int ready) noexcept


cdef int _corners(int side, int ends) noexcept
