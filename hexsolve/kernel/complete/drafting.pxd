cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.complete.completion cimport Completion
from hexsolve.kernel.complete.first_look cimport FirstLook

cdef int KIND_COUNT, LAYOUTS, BAITS_TRIED, POINT, DECOYS, MOVES_TRIED, DRAWS


@cython.final
cdef class Draft:
    cdef readonly object tray
    cdef object random, colour, budget
    cdef Completion table, solved
    cdef int size, room, origin, given
    cdef int[::1] box, merits, no_merits
    cdef FirstLook look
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
    @cython.locals(table=Completion, size=int, cell=int, move=int, face=int, pairs=bint, chance=double)
    cpdef grow(self, int tiles, double eager, int faces)
    @cython.locals(move=int)
    cpdef bint extend(self, int pairs, int solid) except -1
    @cython.locals(table=Completion)
    cpdef settle(self, bint trap, bint late)
    cdef bint cluttered(self) except -1
    @cython.locals(table=Completion)
    cdef bint stand_alone(self, bint trap) except -1
    @cython.locals(table=Completion, start=int, move=int, scores=bint)
    cdef bint pose(self) except -1
    @cython.locals(table=Completion, start=int, moves=int, best=int, i=int, move=int, suits=bint)
    cdef bint give_best(self, bint trap, bint few_rivals) except -1
    @cython.locals(table=Completion, i=int)
    cdef rank_baits(self)
    @cython.locals(table=Completion, start=int, cells=int, move=int, i=int, cell=int)
    cdef rank_spoilers(self, list layouts)
    @cython.locals(face=int, i=int)
    cdef credit(self, int place, int faces)
