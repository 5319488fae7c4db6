"""Packs of puzzles, and the answers to them."""
