"""Puzzles: checking, solving, grading and generating them."""
