cimport cython

from hexsolve.kernel.play.bounds cimport Bounds
from hexsolve.kernel.play.transposition cimport TranspositionTable
from hexsolve.kernel.play.position cimport SearchPosition
from hexsolve.kernel.play.move_picker cimport MovePicker

cdef int INFINITE, REMEMBER_FROM, LOOK_UP_FROM, CERTAIN


@cython.final
cdef class Prover:
    cdef SearchPosition table
    cdef Bounds bounds
    cdef MovePicker picker
    cdef TranspositionTable tt

    cpdef int after(self, int move, int target) except? -99999
    cpdef int search(self, int target) except? -99999
    cdef int list_hopeful(self, int seat, int target, int hint) noexcept
    cdef void look_up(self, int first, int last, int target) noexcept
    cpdef int proved_move(self) noexcept
