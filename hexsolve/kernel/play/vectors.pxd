ctypedef void (*Levels)(unsigned char*, const signed char*, const int*, int) noexcept nogil
ctypedef void (*Exchange)(
    unsigned short*, const unsigned short*, const unsigned char*, const int*, int, int
) noexcept nogil
ctypedef void (*Head)(
    int*, const unsigned short*, int, const short*, const short*, const int*, const short*, int
) noexcept nogil

cdef extern from "vectors.h":
    bint has_avx2 "hexsolve_has_avx2"() noexcept nogil
    Levels hexsolve_cell_levels, hexsolve_cell_levels_avx2
    Exchange hexsolve_exchange, hexsolve_exchange_avx2
    Head hexsolve_head, hexsolve_head_avx2


cdef inline void cell_levels(
    bint avx2, unsigned char[::1] levels, int at, const signed char[::1] weights, int* rows,
    int seats,
) noexcept nogil:
    if avx2:
        hexsolve_cell_levels_avx2(&levels[at], &weights[0], rows, seats)
    else:
        hexsolve_cell_levels(&levels[at], &weights[0], rows, seats)


cdef inline void exchange(
    bint avx2, unsigned short[::1] sums, int after, int before, unsigned char[::1] levels,
    int[::1] changes, int first, int count, int seats,
) noexcept nogil:
    if avx2:
        hexsolve_exchange_avx2(
            &sums[after], &sums[before], &levels[0], &changes[first], count, seats
        )
    else:
        hexsolve_exchange(&sums[after], &sums[before], &levels[0], &changes[first], count, seats)


cdef inline void head(
    bint avx2, int* outputs, unsigned short[::1] sums, int at, int mover, const short[::1] weights,
    int mixing, int reading, int* rows, int seats,
) noexcept nogil:
    if avx2:
        hexsolve_head_avx2(
            outputs, &sums[at], mover, &weights[mixing], &weights[0], rows,
            &weights[reading], seats,
        )
    else:
        hexsolve_head(
            outputs, &sums[at], mover, &weights[mixing], &weights[0], rows,
            &weights[reading], seats,
        )
