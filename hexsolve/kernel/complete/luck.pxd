cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel cimport machine
from hexsolve.kernel.complete.completion cimport Completion

cdef int GREEDY, CLOSING, CAREFUL, SOLID_FIRST, TAKING_BACK, CLOSE, CONTINUE, START, NOISE
cdef long long MULTIPLIER, MODULUS


@cython.final
cdef class NaiveSolvers:
    cdef Completion table
    cdef long long state
    cdef int[::1] solution
    cdef bint known

    @cython.locals(tried=int, wins=int)
    cpdef double luck(self, int solver, int tries, int enough)
    @cython.locals(most=double, enough=int, solver=int)
    cpdef double luckiest(self, int tries, double limit)
    cdef int below(self, int count) noexcept
    @cython.locals(faces=int, kind=int)
    cdef int held(self) noexcept
    @cython.locals(start=int, trail_size=int, move=int, won=bint)
    cdef bint succeeds(self, int solver) noexcept
    @cython.locals(move=int, short=int)
    cdef bint play(self, int solver, int left) noexcept
    @cython.locals(right=bint, i=int)
    cdef bint lay(self, int move) noexcept
    @cython.locals(held=int, move=int)
    cdef int next_move(self, int solver) noexcept
    @cython.locals(best=int, top=int, wanted=int, colour=int, i=int, faces=int, score=int, k=int)
    cdef int best_move(self, int solver, int held) noexcept
    @cython.locals(lacking=int, side=int, near=int, corner=int)
    cdef int score(self, int solver, int cell, int k, int colour, int held) noexcept
