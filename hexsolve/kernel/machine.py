"""What the processor offers and Python does not. Compiled code gets the C of machine.pxd."""


def lowest_bit(bits: int) -> int:
    """The index of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


def wrapped(number: int) -> int:
    """`number` as a signed 64-bit number, which is how C keeps sums and products."""
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def prefetch(item: int) -> None:
    """Start to fetch an item of an array into the cache."""


def release_gil() -> int:
    """Let other threads run. Only `nogil` functions may be called before `acquire_gil`."""
    return 0


def acquire_gil(token: int) -> None:
    """Undo the `release_gil` that gave `token`."""
