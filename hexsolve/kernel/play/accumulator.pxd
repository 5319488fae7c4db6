cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play cimport vectors
from hexsolve.kernel.play.cell_states cimport CellStates
from hexsolve.kernel.play.position cimport SearchPosition

cdef int UNITS, NEARBY, KEPT, COUNTS, HAND_ROWS, MARGIN_ROWS, SOLID_ROWS, HEAD_ROWS, PHASES

cdef int phase(int left) noexcept nogil


@cython.final
cdef class Accumulator:
    cdef SearchPosition table
    cdef CellStates states
    cdef const signed char[::1] cell_weights
    cdef const short[::1] head_weights, views
    cdef public bint avx2
    cdef int shapes, width, frame, kept
    cdef long long drops, salt
    cdef long long[::1] kept_keys
    cdef int[::1] nearby, plies, held, ends, path, cells, changes, place, kept_places
    cdef unsigned short[::1] sums
    cdef unsigned char[::1] levels
    cdef int[3] swapped
    cdef int[6] around
    cdef int[24] cell_rows
    cdef int[16] head_rows
    cdef readonly int[2] outputs

    @cython.locals(shared=int)
    cdef void update(self) noexcept nogil
    @cython.locals(first=int, end=int, place=int, frame=int)
    cdef void push(self) noexcept nogil
    cdef inline void pop(self, int ply) noexcept nogil
    cdef inline int place_of(self, int cell) noexcept nogil
    cdef inline int state_of(self, int cell) noexcept nogil
    cdef inline int counts(self, int cell) noexcept nogil
    @cython.locals(row=int)
    cdef void note_kinds(self) noexcept nogil
    @cython.locals(turn=int)
    cdef inline void note_cell(self, int cell) noexcept nogil
    cdef int note_counts(self) noexcept nogil
    cpdef void run(self) noexcept nogil
    cpdef tuple inputs(self)
