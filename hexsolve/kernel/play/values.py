"""How the searches count: one integer for a score, and the weights of an estimate."""

HEXAGON = 3
"""A bonus is worth 1. Bonuses differ by at most 1 either way, so hexagons always come first."""

FINE = 32
"""Estimates are this many times finer than proved values."""

INFINITE = 32_000
"""It fits in an entry of the transposition table."""

# What a player's prospects are taken to be worth, where a hexagon is HEXAGON * FINE = 96.
TILE_WORTH = 22
"""A multicolour tile in hand."""
SOLID_WORTH = 160
"""A solid in hand."""
READY_WORTH = 62
"""A hexagon that lacks one tile, which its player holds."""
TURN_WORTH = 20
"""Added once if there is such a hexagon and its player is to move."""
STARTED_WORTH = 42
"""A live hexagon that lacks two tiles."""
SPARE_WORTH = 20
"""Such a hexagon beyond those that the player has tiles enough for: it allows for blocks."""
