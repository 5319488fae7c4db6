cdef extern from *:
    """
    #if defined(__GNUC__)
    #define hexsolve_lowest_bit(bits) __builtin_ctz(bits)
    #define hexsolve_prefetch(item) __builtin_prefetch(&(item))
    #else
    static int hexsolve_lowest_bit(int bits) { int i = 0; while (!(bits >> i & 1)) i++; return i; }
    #define hexsolve_prefetch(item)
    #endif
    #define hexsolve_wrapped(number) (number)
    #define hexsolve_release_gil() ((size_t)PyEval_SaveThread())
    #define hexsolve_acquire_gil(token) PyEval_RestoreThread((PyThreadState *)(token))
    """
    int lowest_bit "hexsolve_lowest_bit"(int bits) noexcept nogil
    long long wrapped "hexsolve_wrapped"(long long number) noexcept nogil
    void prefetch "hexsolve_prefetch"(long long item) noexcept nogil
    size_t release_gil "hexsolve_release_gil"() noexcept nogil
    void acquire_gil "hexsolve_acquire_gil"(size_t token) noexcept nogil
