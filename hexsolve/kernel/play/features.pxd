cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play.cell_states cimport CellStates
from hexsolve.kernel.play.position cimport SearchPosition

cdef int UNLAID, MOST_COUNTED, CELL_ROWS, STARTED_ROWS, READY_ROWS, HAND_ROWS, SOLID_ROWS


@cython.final
cdef class Features:
    cdef SearchPosition table
    cdef CellStates states
    cdef int[::1] by_role, rows, gaps
    cdef int[3] seat
    cdef int count, swapped, exposure
    cdef bint mirrored

    @cython.locals(count=int, gaps=int)
    cdef int find(self) noexcept nogil
    cdef void note(self, int row) noexcept nogil
    cdef inline int patterns(self, int faces) noexcept nogil
    cdef void note_hexagons(self, int cell, int role) noexcept nogil
    @cython.locals(exposure=int)
    cdef int gap(self, int cell, int covers, int seat) noexcept nogil
    cdef inline int rival_faces(self, int state, int seat) noexcept nogil
    cdef void note_hand(self, int role, int solid_gains) noexcept nogil
