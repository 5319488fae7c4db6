/* The arithmetic of the network. vectors.py states what it computes, and gives the same numbers.

   The loops are plain C of fixed length, which compilers turn into vector instructions: NEON on
   64-bit ARM and SSE2 on x86-64, as every such processor has them. On x86 each function is compiled
   a second time for AVX2, and the caller says which to run. */

enum { UNITS = 32, CELL_TERMS = 8, MOST_LEVEL = 255, MOST_SUM = 4095, MOST_HIDDEN = 8191 };

#ifdef __GNUC__
#define HEXSOLVE_INLINE static inline __attribute__((always_inline))
#else
#define HEXSOLVE_INLINE static __inline
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#define HEXSOLVE_AVX2 static __attribute__((target("avx2"), unused))
#define hexsolve_has_avx2() (__builtin_cpu_supports("avx2") != 0)
#else
#define HEXSOLVE_AVX2 HEXSOLVE_INLINE
#define hexsolve_has_avx2() 0
#endif

HEXSOLVE_INLINE void hexsolve_cell_levels(
    unsigned char *__restrict levels, const signed char *__restrict weights,
    const int *__restrict rows, int seats)
{
    for (int seat = 0; seat < seats; seat++, levels += UNITS, rows += CELL_TERMS) {
        const signed char *a = weights + UNITS * rows[0], *b = weights + UNITS * rows[1],
                          *c = weights + UNITS * rows[2], *d = weights + UNITS * rows[3],
                          *e = weights + UNITS * rows[4], *f = weights + UNITS * rows[5],
                          *g = weights + UNITS * rows[6], *h = weights + UNITS * rows[7];
        for (int u = 0; u < UNITS; u++) {
            short level = a[u] + b[u] + c[u] + d[u] + e[u] + f[u] + g[u] + h[u];
            level = level < 0 ? 0 : level;
            levels[u] = (unsigned char)(level > MOST_LEVEL ? MOST_LEVEL : level);
        }
    }
}

HEXSOLVE_INLINE void hexsolve_replace(
    unsigned short *__restrict sums, const unsigned char *lost, const unsigned char *won)
{
    for (int u = 0; u < UNITS; u++) sums[u] += won[u] - lost[u];
}

HEXSOLVE_INLINE void hexsolve_copy(unsigned short *__restrict to, const unsigned short *from)
{
    for (int u = 0; u < UNITS; u++) to[u] = from[u];
}

HEXSOLVE_INLINE void hexsolve_exchange(
    unsigned short *after, const unsigned short *before, const unsigned char *levels,
    const int *changes, int count, int seats)
{
    for (int at = 0; at < seats * UNITS; at += UNITS) hexsolve_copy(after + at, before + at);
    for (; count; count--, changes += 2)
        for (int at = 0; at < seats * UNITS; at += UNITS)
            hexsolve_replace(after + at, levels + changes[0] + at, levels + changes[1] + at);
}

HEXSOLVE_INLINE void hexsolve_head_of(
    int *__restrict outputs, const unsigned short *sums, int mover, const short *mixing,
    const short *biases, const int *rows, const short *reading, const int seats)
{
    short inputs[3 * UNITS], bias[UNITS], hidden[UNITS];
    const short *row[14];
    int mixed[UNITS];
    for (int role = 0; role < seats; role++) {
        const unsigned short *own = sums + UNITS * ((mover + role) % seats);
        for (int u = 0; u < UNITS; u++)
            inputs[role * UNITS + u] = (short)(own[u] > MOST_SUM ? MOST_SUM : own[u]);
    }
    for (int i = 0; i < 5 * seats - 1; i++) row[i] = biases + UNITS * rows[i];
    for (int u = 0; u < UNITS; u++) {
        short sum = 0;
        for (int i = 0; i < 5 * seats - 1; i++) sum += row[i][u];
        bias[u] = sum;
    }
    for (int u = 0; u < UNITS; u++) {
        int sum = 0;
        for (int i = 0; i < seats * UNITS; i++) sum += inputs[i] * mixing[u * seats * UNITS + i];
        mixed[u] = sum;
    }
    for (int u = 0; u < UNITS; u++) {
        int level = (mixed[u] >> 8) + bias[u];
        level = level < 0 ? 0 : level;
        hidden[u] = (short)(level > MOST_HIDDEN ? MOST_HIDDEN : level);
    }
    for (int output = 0; output < 2; output++) {
        int sum = 0;
        for (int u = 0; u < UNITS; u++) sum += hidden[u] * reading[output * UNITS + u];
        outputs[output] = sum >> 10;
    }
}

HEXSOLVE_INLINE void hexsolve_head(
    int *outputs, const unsigned short *sums, int mover, const short *mixing,
    const short *biases, const int *rows, const short *reading, int seats)
{
    if (seats == 2) hexsolve_head_of(outputs, sums, mover, mixing, biases, rows, reading, 2);
    else hexsolve_head_of(outputs, sums, mover, mixing, biases, rows, reading, 3);
}

HEXSOLVE_AVX2 void hexsolve_cell_levels_avx2(
    unsigned char *levels, const signed char *weights, const int *rows, int seats)
{
    hexsolve_cell_levels(levels, weights, rows, seats);
}

HEXSOLVE_AVX2 void hexsolve_exchange_avx2(
    unsigned short *after, const unsigned short *before, const unsigned char *levels,
    const int *changes, int count, int seats)
{
    hexsolve_exchange(after, before, levels, changes, count, seats);
}

HEXSOLVE_AVX2 void hexsolve_head_avx2(
    int *outputs, const unsigned short *sums, int mover, const short *mixing,
    const short *biases, const int *rows, const short *reading, int seats)
{
    hexsolve_head(outputs, sums, mover, mixing, biases, rows, reading, seats);
}
