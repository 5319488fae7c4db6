cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.position cimport SearchPosition

cdef int FIRST, COMPLETE, READY, STARTED, KILLER, MOST_HISTORY, HISTORY_PACE, HISTORY_MASK


@cython.final
cdef class MovePicker:
    cdef SearchPosition table
    cdef int room, row, held, rival_row, rival_held
    cdef int[::1] moves, priority, ends, killers, history, covering

    cdef void clear(self) noexcept
    cdef void add_all(self, int hint) noexcept
    @cython.locals(sides=int, priority=int)
    cdef void add(self, int cell, int faces, int hint) noexcept
    cdef int next_door(self, int cell, int sides, int face) noexcept
    cdef inline int balance(self, int faces, int corners) noexcept
    cdef int pick(self, int index) noexcept
    cdef void reward(self, int index) noexcept
