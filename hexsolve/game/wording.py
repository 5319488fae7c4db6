"""Small aids for writing English sentences."""

from collections.abc import Iterable

from hexsolve.game.hexes import Cell, cell_name


def counted(count: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def cells_named(cells: Iterable[Cell], joint: str = "and") -> str:
    return listed(map(cell_name, cells), joint)
