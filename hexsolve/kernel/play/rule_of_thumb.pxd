cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.play.position cimport SearchPosition

cdef int FINE, HEXAGON
cdef int READY_WORTH, SOLID_WORTH, SPARE_WORTH, STARTED_WORTH, TILE_WORTH, TURN_WORTH

cpdef int rough_value(SearchPosition table, int move) noexcept
@cython.locals(ready=int, started=int)
cdef int _prospects(SearchPosition table, int seat) noexcept
