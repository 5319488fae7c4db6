cimport cython

from hexsolve.kernel cimport encoding as enc


cdef class Grid:
    cdef readonly int width, size, west, north
    cdef int[::1] step


cdef class Table(Grid):
    cdef readonly int seats, frontier_size
    cdef readonly long long key
    cdef int[::1] fits, touches, side_needs, covered, kind_faces, corner_step
    cdef int[::1] face, needs, frontier, cover, made, colour, hand, held, solid_at
    cdef long long[::1] tile_keys, hand_keys

    cdef int legal_faces(self, int cell, int seat) noexcept nogil
    @cython.locals(i=int, count=int, face=int, faces=int)
    cdef int list_moves(self, int seat, int[::1] out, int start) noexcept nogil
    @cython.locals(i=int)
    cdef bint can_move(self, int seat) noexcept nogil
    @cython.locals(i=int)
    cdef int next_mover(self, int seat) noexcept nogil
    cdef int bonus(self, int colour) noexcept nogil
    @cython.locals(k=int)
    cdef void put(self, int cell, int face) noexcept nogil
    @cython.locals(k=int)
    cdef void remove(self, int cell) noexcept nogil
    @cython.locals(kind=int)
    cdef void change_hand(self, int seat, int face, int change) noexcept nogil
    cdef void lay(self, int move, int seat) noexcept nogil
    cdef void lift(self, int move, int seat) noexcept nogil
    @cython.locals(total=cython.longlong, i=int)
    cdef long long count_lines(self, int seat, int depth, int[::1] stack, int start) noexcept nogil
