cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel cimport machine
from hexsolve.kernel.complete.completion cimport Completion

cdef int GREEDY, CLOSING, CAREFUL, SOLID_FIRST, TAKING_BACK, CLOSE, CONTINUE, START, NOISE, KEPT
cdef long long MULTIPLIER, MODULUS


@cython.final
cdef class NaiveSolvers:
    cdef Completion table
    cdef long long state
    cdef int size, row
    cdef int[::1] solution, moves, scores, ends, scored_for, last_laid
    cdef bint known

    @cython.locals(tried=int, wins=int)
    cpdef double luck(self, int solver, int tries, int enough)
    @cython.locals(most=double, enough=int, solver=int)
    cpdef double luckiest(self, int tries, double limit)
    cdef int below(self, int count) noexcept
    @cython.locals(faces=int, kind=int)
    cdef int held(self) noexcept
    @cython.locals(start=int, trail_size=int, move=int, depth=int, won=bint)
    cdef bint succeeds(self, int solver) noexcept
    @cython.locals(move=int, short=int)
    cdef bint play(self, int solver, int left) noexcept
    @cython.locals(right=bint, i=int, depth=int)
    cdef bint lay(self, int move) noexcept
    cdef int depth(self) noexcept
    @cython.locals(i=int)
    cdef void forget(self, int depth) noexcept
    @cython.locals(held=int, move=int)
    cdef int next_move(self, int solver) noexcept
    @cython.locals(depth=int, best=int, top=int, i=int, score=int)
    cdef int best_move(self, int solver, int held) noexcept
    @cython.locals(top=int, wanted=int, colour=int, i=int, faces=int, score=int, k=int)
    cdef int score_moves(self, int solver, int held, int end) noexcept
    @cython.locals(lacking=int, side=int, near=int, corner=int)
    cdef int score(self, int solver, int cell, int k, int colour, int held) noexcept
