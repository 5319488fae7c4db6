"""A best-move puzzle as a value."""

from dataclasses import dataclass

from hexsolve.puzzles.one_move import MovePuzzle


@dataclass(frozen=True)
class BestMove(MovePuzzle):
    """Play a move whose proved value is as good as any."""

    kind = "best"
