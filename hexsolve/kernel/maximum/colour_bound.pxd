cimport cython
from hexsolve.kernel cimport encoding as enc
from hexsolve.kernel.table cimport Table

cdef int worth(int tiles, int ones, int twos) noexcept nogil
cdef int patterns_of(int faces) noexcept nogil

cdef class ColourBound(Table):
    cdef int mine, my_seat, my_solid, rival_colours, started_size, supply, rwb, rbw
    cdef int sites, ones, twos, open_size, clashes, links, rival_links, shortage, ring
    cdef long long stamp
    cdef int lacking_none, lacking_one, lacking_two
    cdef int[::1] apart, count, corners_of, corner_cells, corner_numbers, own_corner, covering_face, covering
    cdef int[::1] started, given_up, cell_site, cell_corner, cell_patterns, cell_guess
    cdef int[::1] site_cost, site_clashes, open_cells, queue
    cdef long long[::1] cell_stamp

    @cython.locals(k=int)
    cdef void push(self, int move, int seat) noexcept nogil
    cdef void pop(self, int move, int seat) noexcept nogil
    cdef inline int corner_at(self, int cell, int k) noexcept nogil
    cdef inline int cell_at(self, int corner, int i) noexcept nogil
    cdef inline int number_at(self, int corner, int i) noexcept nogil
    cdef inline int covers(self, int corner) noexcept nogil
    cdef inline bint holds_solid(self) noexcept nogil
    @cython.locals(i=int, empty=int)
    cdef inline int cost(self, int corner) noexcept nogil
    cdef inline int covering_faces(self, int cell, int k) noexcept nogil
    @cython.locals(i=int)
    cdef bint is_waste(self, int move) noexcept nogil
    cdef inline bint takes_solid(self, int cell) noexcept nogil
    cdef int thirds(self) noexcept nogil
    @cython.locals(seat=int)
    cdef inline void count_supply(self) noexcept nogil
    cdef inline int thirds_without(self, int spent) noexcept nogil
    @cython.locals(i=int, j=int, best=int)
    cdef int worth_with_solid(self) noexcept nogil
    @cython.locals(ones=int, twos=int, sides=int)
    cdef inline int best_with_solid_in(self, int cell, int best) noexcept nogil
    @cython.locals(k=int, possible=int, empty=int, corners=int, before=int)
    cdef void look_around(self, int cell) noexcept nogil
    @cython.locals(laid=int, faces=int)
    cdef inline int open_corners(self, int cell) noexcept nogil
    @cython.locals(i=int, k=int, ring=int)
    cdef void list_sites(self) noexcept nogil
    @cython.locals(k=int)
    cdef bint is_among(self, int corner, int cell, int ring) noexcept nogil
    @cython.locals(i=int)
    cdef inline void add_site(self, int corner, int cost) noexcept nogil
    cdef inline bint is_open(self, int cell) noexcept nogil
    @cython.locals(i=int, j=int, dearest=int)
    cdef void find_clashes(self) noexcept nogil
    @cython.locals(head=int, size=int, side=int, pattern=int)
    cdef inline int clashing_chain(self, int first) noexcept nogil
    @cython.locals(i=int, rwb=int, rbw=int)
    cdef void count_shortage(self) noexcept nogil
