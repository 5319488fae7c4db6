"""Small aids for writing messages in plain English."""

from collections.abc import Iterable

from hexsolve.game.hexes import Cell, cell_name


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joint} {last}" if most else last


def cells_named(cells: Iterable[Cell], joint: str = "and") -> str:
    return listed(map(cell_name, cells), joint)
