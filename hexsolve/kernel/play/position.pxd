cimport cython

from hexsolve.kernel cimport encoding as enc, machine
from hexsolve.kernel.play.cell_states cimport CellStates
from hexsolve.kernel.table cimport Grid

cdef int HEXAGON, NEVER, UNLAID, NODES_BETWEEN_REPORTS


@cython.final
cdef class SearchPosition(Grid):
    cdef public object spend, error
    cdef CellStates states
    cdef int[::1] path, state, face, frontier, touching, playable, playable_faces
    cdef long long[::1] trail, cell_keys
    cdef int[3] colour, held, gaps, solid_at, made, touching_size
    cdef int[9] hand
    cdef long long[9] hand_keys
    cdef long long[3] made_keys, ring_keys
    cdef long long tally, reported
    cdef readonly long long nodes
    cdef public long long key, due
    cdef public bint stopped
    cdef bint oversized
    cdef readonly int seats, ply, left, mover
    cdef public int root
    cdef int supply, frontier_size, room, bonus_worth

    @cython.locals(cell=int)
    cpdef void set_up(self, game)
    @cython.locals(old=int, new=int, near=int, size=int)
    cdef void put(self, int cell, int face) noexcept nogil
    @cython.locals(touches=int)
    cdef inline void note_touch(self, int cell, int colour, int old, int new) noexcept nogil
    @cython.locals(count=int)
    cdef int find_playable(self, int seat) noexcept nogil
    cdef int completed(self, int state, int face, int colour) noexcept nogil
    cdef void change_hand(self, int seat, int face, int change) noexcept nogil
    cdef void count_gaps(self) noexcept nogil
    cpdef int advance(self, int move) noexcept nogil
    cpdef void retreat(self) noexcept nogil
    cpdef void report(self) noexcept with gil
    cdef int next_mover(self, int first) noexcept nogil
    cdef int open_faces(self, int cell) noexcept nogil
    cdef int legal_faces(self, int cell, int seat) noexcept nogil
    @cython.locals(key=cython.longlong)
    cpdef long long position_key(self) noexcept nogil
    @cython.locals(key=cython.longlong)
    cdef long long local_key(self, int cell) noexcept nogil
    @cython.locals(key=cython.longlong)
    cdef long long moves_key(self) noexcept nogil
    @cython.locals(key=cython.longlong, old=int, new=int, near=int)
    cdef long long key_after(self, int move) noexcept nogil
    cpdef bint allied(self, int seat, int other) noexcept nogil
    cpdef int score(self, int seat) noexcept nogil
    cpdef int lead(self, int seat) noexcept nogil
