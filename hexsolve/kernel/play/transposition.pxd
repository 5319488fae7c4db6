cimport cython

cdef int INFINITE, GROWTH, MOST_DEPTH


@cython.final
cdef class TranspositionTable:
    cdef readonly long long pairs, most_pairs, stored
    cdef readonly int move, depth, low, high
    cdef long long[::1] words

    cpdef bint recall(self, long long key) noexcept
    @cython.locals(facts=cython.longlong)
    cpdef int store(self, long long key, int depth, int low, int high, int move) except -1
    cdef void place(self, long long key, long long facts) noexcept
    @cython.locals(old=cython.longlong[::1], slot=cython.Py_ssize_t)
    cdef int grow(self) except -1
