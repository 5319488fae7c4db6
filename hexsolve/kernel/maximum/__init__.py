"""The searches for max hexagons."""
