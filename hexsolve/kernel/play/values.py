"""How the searches count: one integer for a score."""

HEXAGON = 3
"""A bonus is worth 1. Bonuses differ by at most 1 either way, so hexagons always come first.
Under points scoring a bonus is worth a hexagon."""

FINE = 32
"""Estimates are this many times finer than proved values."""

INFINITE = 32_000
"""A value beyond all others, which still fits in an entry of the transposition table."""

UNLAID, NEVER = 7, 8
"""In place of the gaps around a solid: it is in hand, or its ring cannot be closed."""

NO_SITE, QUIET_SITE, SCORING_SITE = 0, 1, 2
"""What a tile in a cell may ruin: see `sites`."""
