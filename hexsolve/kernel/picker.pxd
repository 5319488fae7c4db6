cimport cython

from hexsolve.kernel.outlook cimport Outlook

cdef int FIRST, COMPLETES, CONTINUES, BLOCKS, KILLER, MOST_HISTORY, HISTORY_PACE, HISTORY_MASK


@cython.final
cdef class Picker:
    cdef Outlook table
    cdef int room
    cdef int[::1] moves, promise, ends, killers, history

    cdef void clear(self) noexcept
    cdef void add_all(self, int hint) noexcept
    cdef void add(self, int cell, int faces, int hint) noexcept
    cdef int effect(self, int cell, int face, int seat) noexcept
    cdef int pick(self, int index) noexcept
    cdef void reward(self, int index) noexcept
