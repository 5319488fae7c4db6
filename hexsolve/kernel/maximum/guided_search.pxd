cimport cython
from hexsolve.kernel cimport machine
from hexsolve.kernel.maximum.turn_free_proof cimport TurnFreeProof


@cython.final
cdef class GuidedSearch(TurnFreeProof):
    cdef int first_seat
    cdef bint opening
    cdef int[::1] moves
    cdef readonly list line

    @cython.locals(i=int, key=cython.longlong, planned=int, found=bint)
    cdef bint play_on(self, int seat, bint on_plan, int start) noexcept nogil
    cdef void note_first(self, int move) noexcept with gil
