cimport cython

from hexsolve.kernel cimport encoding as enc


@cython.final
cdef class CellStates:
    cdef readonly int count
    cdef int[::1] covering, covering_any, matching, touch, shown, fits, status, solid_gains
    cdef readonly list found
    cdef readonly int[::1] legal, started, ready
    cdef short[::1] after
    cdef long long[::1] keys, tally

    @cython.locals(fits=int, touched=int, started=int, ready=int, taken=int, sides=cython.longlong)
    cdef list explore(self)
    cdef int corners_of(self, int faces) noexcept
    cdef void describe(self, int state, int colour, int started, int ready) noexcept


cdef int _corners(int side, int ends) noexcept
