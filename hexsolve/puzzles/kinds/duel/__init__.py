"""Duels: an endgame from sensible play in which exactly one move wins."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from hexsolve.puzzles.endgame import EndgameKind
from hexsolve.puzzles.one_move import MovePuzzle

if TYPE_CHECKING:
    from hexsolve.puzzles.kinds.duel.solver import DuelSolver


@dataclass(frozen=True)
class Duel(MovePuzzle):
    """Play the only move that wins against best play."""

    kind = "duel"


class DuelKind(EndgameKind[Duel]):
    name = Duel.kind
    value = Duel
    about = "Find the only move that wins."
    order = "Find the one move that wins against best play."

    @property
    def solver(self) -> "DuelSolver":
        from hexsolve.puzzles.kinds.duel.solver import DuelSolver

        return DuelSolver()


KIND = DuelKind()
