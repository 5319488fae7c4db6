cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.complete.completion cimport Completion

cdef int KIND_COUNT, LAYOUTS, MOVES_TRIED, DRAWS


@cython.final
cdef class Draft:
    cdef readonly object tray
    cdef object random, colour, budget
    cdef Completion table, solved
    cdef int size, room, origin, given
    cdef int[::1] box, dead_ends
    cdef list wanted

    @cython.locals(chance=double)
    cdef int below(self, int count) except -1
    @cython.locals(solved=Completion, faces=int, kind=int)
    cdef int free_faces(self, int cell) noexcept
    @cython.locals(face=int)
    cdef int random_move(self, int cell, int faces) except -2
    @cython.locals(solved=Completion, start=int, i=int, cell=int, move=int)
    cdef bint want(self, int gain, int faces) except -1
    cdef void give(self, int move) noexcept
    @cython.locals(move=int)
    cpdef bint plant(self, int tiles, int first) except -1
    @cython.locals(solved=Completion, i=int, cell=int, move=int)
    cdef list open_hexagons(self)
    @cython.locals(dq=int, dr=int)
    cdef int distance(self, int cell, int other) noexcept
    @cython.locals(table=Completion, target=int, cell=int, nearest=int, i=int, near=int, far=int, move=int)
    cpdef bint enclose(self, int least) except -1
    @cython.locals(table=Completion, cell=int, move=int, face=int, pairs=bint, chance=double)
    cpdef grow(self, int tiles, double eager, int faces)
    @cython.locals(move=int)
    cpdef bint extend(self, int pairs, int solid) except -1
    @cython.locals(table=Completion)
    cpdef settle(self, bint trap, bint late)
    @cython.locals(table=Completion)
    cdef bint stand_alone(self, bint trap) except -1
    @cython.locals(table=Completion, start=int, move=int, scores=bint)
    cdef bint pose(self) except -1
    @cython.locals(table=Completion, start=int, move=int)
    cdef bint give_one(self, list moves, bint trap, bint close) except -1
    @cython.locals(i=int)
    cdef bint greedy(self) except -1
    @cython.locals(table=Completion, most=int, start=int, i=int, move=int, ready=bint, done=bint)
    cdef bint greedy_from(self, int laid) except -1
    @cython.locals(table=Completion, most=int, i=int, cell=int, face=int)
    cdef int best_gain(self) noexcept
    @cython.locals(table=Completion, i=int, cell=int, faces=int, face=int)
    cdef list baits(self)
    @cython.locals(
        table=Completion, start=int, cells=int, spoilt=cython.int[::1],
        move=int, i=int, cell=int, faces=int, face=int,
    )
    cdef list spoilers(self, list layouts)
