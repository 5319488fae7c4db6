cimport cython
from hexsolve.kernel cimport machine
from hexsolve.kernel.maximum.beam_heuristic cimport BeamHeuristic

cdef int rank_of(int bound, int guess, long long key) noexcept nogil
cdef int rank_bound(int rank) noexcept nogil

cdef class BeamSearch(BeamHeuristic):
    cdef public int low, high
    cdef readonly list line
    cdef int last_seat, depth, left_out, start, end, floor, unreported
    cdef int[::1] moves, path, parent, move, rank
    cdef signed char[::1] seat
    cdef long long seen_mask
    cdef long long[::1] seen

    cdef int reached(self) noexcept nogil
    cdef int limit(self, int thirds) noexcept nogil
    cdef int promise(self, int thirds) noexcept nogil
    @cython.locals(node=int)
    cdef bint grow_layer(self, int depth, int width, object budget) except -1
    cdef void go_to(self, int node, int depth) noexcept nogil
    @cython.locals(i=int, after_waste=int, no_waste=bint, key=cython.longlong)
    cdef void expand(self, int node) noexcept nogil
    @cython.locals(bound=int, rank=int, hopeful=bint)
    cdef void offer(self, int parent, int move, int seat) noexcept nogil
    @cython.locals(d=int)
    cdef void note_line(self, int last) noexcept with gil
    cdef void add_node(self, int parent, int move, int seat, int rank) noexcept nogil
    @cython.locals(i=int, bit=int, ties=int, node=int)
    cdef void keep_best(self, int width) noexcept nogil
    @cython.locals(i=int, above=int)
    cdef int count_above(self, int rank) noexcept nogil
