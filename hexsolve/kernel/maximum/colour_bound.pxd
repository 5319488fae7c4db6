cimport cython
from hexsolve.kernel.table cimport Table


cdef class ColourBound(Table):
    cdef int mine, my_seat, rival_colours, started_size, supply, rwb, rbw
    cdef int sites, ones, twos, open_size, clashes, links, rival_links, shortage
    cdef long long stamp
    cdef int[::1] apart, corner_cell, corner_number, covering_face, covering, started, given_up
    cdef int[::1] cell_site, cell_corner, cell_patterns, cell_guess
    cdef int[::1] site_cost, site_clashes, open_cells, queue
    cdef long long[::1] cell_stamp

    @cython.locals(k=int)
    cdef void push(self, int move, int seat) noexcept
    cdef void pop(self, int move, int seat) noexcept
    @cython.final
    cdef int covers(self, int corner) noexcept
    @cython.final
    cdef bint holds_solid(self) noexcept
    @cython.locals(i=int, empty=int, spoiled=bint)
    @cython.final
    cdef int cost(self, int corner, int solid) noexcept
    @cython.final
    cdef int covering_faces(self, int cell, int k) noexcept
    @cython.locals(k=int)
    cdef bint is_waste(self, int move) noexcept
    @cython.locals(i=int)
    cdef bint solid_may_join(self, int corner, int taken) noexcept
    @cython.final
    cdef bint takes_solid(self, int cell) noexcept
    cdef int thirds(self) noexcept
    @cython.locals(seat=int)
    @cython.final
    cdef void count_supply(self) noexcept
    @cython.final
    cdef int worth(self, int ones, int twos) noexcept
    @cython.locals(i=int, k=int, at_once=int, ring=int, ones=int, twos=int, best=int)
    cdef int worth_with_solid(self) noexcept
    @cython.locals(i=int, k=int, ring=int)
    cdef void list_sites(self) noexcept
    @cython.locals(k=int)
    cdef bint is_among(self, int corner_step, int ring) noexcept
    @cython.locals(i=int)
    @cython.final
    cdef void add_site(self, int corner, int cost) noexcept
    @cython.final
    cdef bint is_open(self, int cell) noexcept
    @cython.locals(i=int, j=int, dearest=int)
    cdef void find_clashes(self) noexcept
    @cython.locals(head=int, size=int, side=int, pattern=int)
    @cython.final
    cdef int clashing_chain(self, int first) noexcept
    @cython.locals(i=int, rwb=int, rbw=int)
    cdef void count_shortage(self) noexcept
