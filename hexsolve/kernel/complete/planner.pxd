cimport cython

from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel cimport machine
from hexsolve.kernel.complete.completion cimport Completion

cdef int BASE, MOST_HEXAGONS, MOST_PLANS, SPARE_LAYOUTS, NODES


@cython.final
cdef class Planner:
    cdef Completion table
    cdef int size, cell_count, hexagon_count, queue_size, nodes, fewest, solids
    cdef int layout_count, failures
    cdef bint laying, any_goal, by_colours
    cdef int[::1] faces, uses, cells, chosen, moves, queued, queue, counts, spent, layout_counts
    cdef int[::1] queued_cells
    cdef list found
    cdef dict examples

    cdef bint gave_up(self) noexcept
    cdef int cell_of(self, int hexagon, int i) noexcept
    cdef int hexagon_at(self, int cell, int k, int colour) noexcept
    @cython.locals(colour=int, i=int)
    cdef walk(self)
    @cython.locals(k=int, tiles=int, colours=int, side=int, covered=int, colour=int, cells=int, i=int)
    cdef void enqueue(self, int cell, int faces, int least_tiles) noexcept
    @cython.locals(i=int, place=int, cells=int)
    cdef extend(self, int start)
    cdef bint lacks(self, int colour) noexcept
    @cython.locals(i=int, faces=int)
    cdef bint is_wanted(self, int hexagon) noexcept
    cdef int serving(self, int hexagon, int i) noexcept
    @cython.locals(tiles=int, lacking=int, colour=int, alone=int, solids=int)
    cdef int tiles_for_the_rest(self) noexcept
    @cython.locals(colour=int, cell_count=int, queue_size=int, i=int)
    cdef try_with(self, int hexagon, int place)
    @cython.locals(cell=int, multicolour=int)
    cdef int narrow(self, int hexagon, int i) noexcept
    cdef void widen(self, int hexagon, int i, int before) noexcept
    @cython.locals(solids=int, i=int)
    cdef bint has_faces(self) noexcept
    @cython.locals(cell=int, faces=int, i=int, side=int)
    cdef lay(self, int laid)
    @cython.locals(goal=int, multicolour=int, rwb=int, task=int, i=int)
    cdef count_for_tasks(self)
