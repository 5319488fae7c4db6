"""How many hexagons some multicolour tiles can make on their own.

The corners that tiles cover in one hexagon-joined patch are the points of a triangular lattice.
Write cells and those corners as monomials in three letters, and the three cells of a corner are
its multiples of one degree higher. Macaulay's theorem then says that a triangle of tiles, with
part of a further row, makes the most.
"""


def triangle_side(tiles: int) -> int:
    """The side of the smallest triangle of cells that holds `tiles`."""
    side = 0
    while side * (side + 1) // 2 < tiles:
        side += 1
    return side


def most_hexagons(tiles: int) -> int:
    return tiles - triangle_side(tiles)
