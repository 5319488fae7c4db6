cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play.cell_states cimport CellStates
from hexsolve.kernel.play.cell_worth cimport CellWorth
from hexsolve.kernel.play.position cimport SearchPosition

cdef int FIRST, DEFERRED, MEMO_MASK, HISTORY_PACE, HISTORY_MASK
cdef int HEXAGON_MADE, HISTORY, LAST_OF_PATTERN, LARGER_PILE, SOLID_LAID


@cython.final
cdef class MovePicker:
    cdef SearchPosition table
    cdef CellStates states
    cdef CellWorth worths
    cdef short[::1] known, memo
    cdef long long[::1] choices, memo_keys
    cdef int[::1] ends, history
    cdef int[3] column, weight, scoring, spending
    cdef int most_history
    cdef long long outlook
    cdef bint selfish

    cdef int first(self) noexcept nogil
    cdef int end(self) noexcept nogil
    @cython.locals(hostile=bint, teamed=bint, leader=int, role=int)
    cdef void clear(self) noexcept nogil
    cdef inline bint is_last(self, int pattern) noexcept nogil
    cdef inline int pile_lead(self, int pattern) noexcept nogil
    cdef void add_all(self, int hint) noexcept nogil
    @cython.locals(worth=int, near=int, faces=int)
    cdef void weigh(self, int cell, int row) noexcept nogil
    @cython.locals(end=int, priority=int, key=cython.longlong)
    cdef void add(self, int cell, int faces, int hint) noexcept nogil
    cdef inline int worth(self, int state) noexcept nogil
    @cython.locals(worth=int)
    cdef inline int worth_to(self, int seat, int state) noexcept nogil
    cdef int history_slot(self, int move) noexcept nogil
    cdef int move(self, int index) noexcept nogil
    cdef int priority(self, int index) noexcept nogil
    cdef int rank(self, int index) noexcept nogil
    cdef void prioritize(self, int index, int priority) noexcept nogil
    @cython.locals(best=int)
    cdef int pick(self, int index) noexcept nogil
    cdef bint defer(self, int index) noexcept nogil
    cdef void reward(self, int index) noexcept nogil
