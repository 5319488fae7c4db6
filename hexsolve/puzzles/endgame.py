"""What the kinds share whose answer is a move that is good enough against best play."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, TypeVar

from hexsolve.formats.json.fields import Field
from hexsolve.game.rules import Game
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Tile
from hexsolve.puzzles.kind import Problem, Ruling, Solution
from hexsolve.puzzles.one_move import MoveKind, MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.language import Say, speaker
from hexsolve.support.phrases import keyed

if TYPE_CHECKING:
    from hexsolve.puzzles.endgame_solver import EndgameSolver

M = TypeVar("M", bound=MovePuzzle)


class EndgameKind(MoveKind[M]):
    compiled = True
    value: type[M]
    order: str
    """The task in a terminal."""

    @property
    @abstractmethod
    def solver(self) -> "EndgameSolver[M]": ...

    def read(self, field: Field, found: dict[str, Any]) -> M:
        return self.value(**found)

    def from_game(self, game: Game, move: Tile) -> M:
        return self.value(game.position(game.to_move), solution=(move,))

    def image(self, puzzle: M, symmetry: Symmetry) -> str:
        return super().image(puzzle, symmetry) + " points" * (puzzle.game.scoring == "points")

    def task(self, puzzle: M, say: Say) -> str:
        return super().task(puzzle, say) + _house_rule(puzzle, say)

    def typed_task(self, puzzle: M) -> str:
        return self.order + _house_rule(puzzle, speaker("en"))

    def refute(self, puzzle: M, tiles: Solution, budget: Budget) -> Problem | None:
        [move] = tiles
        judged = self.solver.refutations(puzzle, [move], budget)
        if move not in judged:
            return Problem("unknown", keyed("problem.unproved"), move.at)
        if (refutation := judged[move]) is None:
            return None
        replies = (refutation.reply,) if refutation.reply else ()
        return Problem("refuted", refutation.message, move.at, replies)

    def rulings(self, puzzle: M, budget: Budget, say: Say) -> dict[Tile, Ruling]:
        moves = puzzle.game.legal_moves()
        rulings = dict.fromkeys(moves, Ruling("hint", say("unsettled")))
        for move, refutation in self.solver.refutations(puzzle, moves, budget).items():
            if refutation is None:
                rulings[move] = Ruling("good", say("solved"))
            else:
                verdict, reply, _ = refutation
                rulings[move] = Ruling(
                    "bad", say(f"wrong.{verdict}" + ".reply" * bool(reply)), reply
                )
        return rulings


def _house_rule(puzzle: MovePuzzle, say: Say) -> str:
    return f" {say('task.points')}" if puzzle.game.scoring == "points" else ""
