cimport cython

from hexsolve.kernel.play.evaluation cimport Evaluation
from hexsolve.kernel.play.move_picker cimport MovePicker
from hexsolve.kernel.play.position cimport SearchPosition

cdef int EVALUATED, FOLLOWED


@cython.final
cdef class SelfishSearch:
    cdef SearchPosition table
    cdef Evaluation evaluation
    cdef MovePicker picker
    cdef int[::1] finals

    cpdef int after(self, int move, int depth) noexcept nogil
    cdef void search(self, int depth) noexcept nogil
    cpdef int lead(self, int seat) noexcept nogil
