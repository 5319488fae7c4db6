"""The inner loops, on positions packed into integers.

Each module is plain Python. The `.pxd` file beside it gives Cython the C types, and the install
compiles it where there is a C compiler. Compiled or not, it gives the same results.
"""


def compiled() -> bool:
    from hexsolve.kernel import table

    return not table.__file__.endswith(".py")
