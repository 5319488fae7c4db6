"""A duel as a value."""

from dataclasses import dataclass

from hexsolve.puzzles.one_move import MovePuzzle


@dataclass(frozen=True)
class Duel(MovePuzzle):
    """Play the only move that wins against best play."""

    kind = "duel"
