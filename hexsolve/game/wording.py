"""Small aids for writing English sentences."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[object], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
