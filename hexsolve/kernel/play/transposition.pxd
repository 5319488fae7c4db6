cimport cython

from hexsolve.kernel cimport encoding as enc, machine

cdef int INFINITE, LINE, GROWTH, SAMPLE_LINES, BUSY_SLOTS


@cython.final
cdef class TranspositionTable:
    cdef readonly long long lines, most_lines, unknown
    cdef long long[::1] words, busy

    cdef long long line_of(self, long long key) noexcept nogil
    cdef void expect(self, long long key) noexcept nogil
    @cython.locals(slot=cython.longlong)
    cpdef long long probe(self, long long key) noexcept nogil
    @cython.locals(slot=cython.longlong)
    cpdef void store(self, long long key, long long entry) noexcept nogil
    cdef bint is_busy(self, long long key) noexcept nogil
    cdef void set_busy(self, long long key, bint busy) noexcept nogil
    @cython.locals(used=int, slot=int)
    cpdef bint is_crowded(self) noexcept
    @cython.locals(slot=cython.longlong)
    cpdef void refill(self, long long[::1] old, long long first, long long end) noexcept
