cimport cython

from hexsolve.kernel cimport encoding as enc
cdef int INFINITE, GROWTH


@cython.final
cdef class TranspositionTable:
    cdef readonly long long pairs, most_pairs, stored
    cdef readonly int move, depth, low, high
    cdef long long[::1] words

    cpdef bint probe(self, long long key) noexcept
    cpdef int store(self, long long key, int depth, int low, int high, int move) except -1
    cdef void place(self, long long key, long long entry) noexcept
    @cython.locals(old=cython.longlong[::1], slot=cython.Py_ssize_t)
    cdef int grow(self) except -1
