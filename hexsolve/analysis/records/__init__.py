"""The most hexagons that a set of tiles can make."""
