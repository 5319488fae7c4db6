cimport cython

from hexsolve.kernel.bounds cimport Bounds
from hexsolve.kernel.memory cimport Memory
from hexsolve.kernel.outlook cimport Outlook
from hexsolve.kernel.picker cimport Picker

cdef int INFINITE, REMEMBER_FROM, LOOK_UP_FROM, CERTAIN


@cython.final
cdef class Prover:
    cdef Outlook table
    cdef Bounds bounds
    cdef Picker picker
    cdef Memory memory

    cpdef int after(self, int move, int target) except? -99999
    cpdef int search(self, int target) except? -99999
    cdef int list_hopeful(self, int seat, int target, int hint) noexcept
    cdef void look_up(self, int first, int last, int target) noexcept
    cpdef int proved_move(self) noexcept
