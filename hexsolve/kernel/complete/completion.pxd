cimport cython

from hexsolve.kernel cimport encoding as enc

cdef int WHOLE, PAYS, EITHER, ALL_COLOURS, NODES_PER_SPEND
cdef inline int tally_row(int kind, int fresh) noexcept


@cython.final
cdef class Completion:
    cdef readonly int left, made, trail_size, promising
    cdef readonly long long nodes
    cdef readonly list found
    cdef public int goal
    cdef int width, west, north, frontier_size, given, scoring, spare
    cdef long long limit
    cdef bint twin_solids, in_pieces, by_colours
    cdef int[::1] step, kind, of_kind, matching, covered, covering, on_their_own, on_table
    cdef int[::1] face, allowed, touching, frontier, trail, tray, short, shares, tally, best_pay
    cdef object board, budget

    @cython.locals(kind=int)
    cpdef pose(self, tray, goal)
    @cython.locals(i=int)
    cpdef list moves_since(self, int trail_size)
    cdef void remember(self, int first, int second) noexcept
    @cython.locals(side=int, near=int, cell=int, face=int)
    cpdef void put(self, int move) noexcept
    cpdef void lay(self, int move) noexcept
    @cython.locals(cell=int)
    cpdef void ban(self, int move) noexcept
    @cython.locals(side=int, near=int, cell=int, value=int)
    cpdef void undo(self, int trail_size) noexcept
    @cython.locals(k=int, colour=int)
    cdef void score(self, int move, int sign) noexcept
    @cython.locals(colour=int, colours=int, total=int, enough=bint)
    cdef bint within_reach(self) noexcept
    @cython.locals(k=int, count=int, colour=int)
    cpdef int gain(self, int move) noexcept
    @cython.locals(i=int, count=int, near=int, corner=int)
    cdef int lacking(self, int cell, int k, int colour, int held) noexcept
    @cython.locals(k=int, colour=int, lacks=int, share=int)
    cdef void earnings(self, int cell, int face, int held) noexcept
    @cython.locals(k=int, even=int, odd=int, most=int)
    cdef int pay(self, int start) noexcept
    @cython.locals(i=int, kind=int, held=int, top=int, cell=int, started=int)
    cpdef int count(self) noexcept
    @cython.locals(i=int, face=int, faces=int, started=int, at_all=int, rwb=int, rbw=int)
    cdef int tally_cell(self, int cell, int held, int top) noexcept
    @cython.locals(i=int, side=int, face=int, faces=int, colour=int)
    cdef int continuing(self, int cell) noexcept
    @cython.locals(colour=int, colours=int, third=int, far=int, total=int)
    cdef int earned(self, int fresh) noexcept
    @cython.locals(row=int, total=int, pay=int, taken=int)
    cdef int top(self, int kind, int fresh, int tiles, int floor) noexcept
    @cython.locals(move=int, start=int)
    cdef bint explore(self) except -1
