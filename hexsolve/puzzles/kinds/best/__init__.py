"""Best-move puzzles: a position from somebody's game, and any move that is as good as the best."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from hexsolve.puzzles.endgame import EndgameKind
from hexsolve.puzzles.one_move import MovePuzzle

if TYPE_CHECKING:
    from hexsolve.puzzles.kinds.best.solver import BestSolver


@dataclass(frozen=True)
class BestMove(MovePuzzle):
    """Play a move whose proved value is as good as any."""

    kind = "best"


class BestKind(EndgameKind[BestMove]):
    name = BestMove.kind
    value = BestMove
    about = "Find a move that is as good as any."
    order = "Find a move that does as well as any against best play."
    unique = False

    @property
    def solver(self) -> "BestSolver":
        from hexsolve.puzzles.kinds.best.solver import BestSolver

        return BestSolver()


KIND = BestKind()
