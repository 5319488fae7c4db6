"""Solver and puzzle generator for a game of red, white and blue hexagonal tiles."""

__version__ = "0.1.0"
