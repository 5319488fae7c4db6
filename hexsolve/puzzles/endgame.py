"""What the kinds share whose answer is a move that is good enough against best play."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from hexsolve.formats.json.fields import Field
from hexsolve.game.rules import Game
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Tile
from hexsolve.puzzles.kind import Problem, Ruling, Solution
from hexsolve.puzzles.one_move import M, MoveKind, MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase

if TYPE_CHECKING:
    from hexsolve.puzzles.endgame_solver import EndgameSolver


class EndgameKind(MoveKind[M]):
    compiled = True
    value: type[M]

    @property
    @abstractmethod
    def solver(self) -> "EndgameSolver": ...

    def read(self, field: Field, found: dict[str, Any]) -> M:
        return self.value(**found)

    def from_game(self, game: Game, move: Tile) -> M:
        return self.value(game.position(game.to_move), solution=(move,))

    def image(self, puzzle: M, symmetry: Symmetry) -> str:
        image = super().image(puzzle, symmetry)
        return f"{image} points" if puzzle.game.scoring == "points" else image

    def refute(self, puzzle: M, tiles: Solution, budget: Budget) -> Problem | None:
        [move] = tiles
        judged = self.solver.refutations(puzzle, [move], budget)
        if move not in judged:
            return Problem(
                "unknown", phrase("time ran out before the move was proved right or wrong"), move.at
            )
        if (refutation := judged[move]) is None:
            return None
        replies = (refutation.reply,) if refutation.reply else ()
        return Problem("refuted", refutation.message, move.at, replies)

    def rulings(self, puzzle: M, budget: Budget) -> dict[Tile, Ruling]:
        moves = puzzle.game.legal_moves()
        unsettled = phrase(
            "This page cannot tell whether that move is right. "
            "Hand in your answers, and mark them with hexsolve verify."
        )
        rulings = dict.fromkeys(moves, Ruling("hint", unsettled))
        for move, refutation in self.solver.refutations(puzzle, moves, budget).items():
            if refutation is None:
                rulings[move] = Ruling("good", phrase("Well done, you solved it!"))
            else:
                verdict, reply, _ = refutation
                words = _shown_reply(verdict) if reply else _no_reply(verdict)
                rulings[move] = Ruling("bad", words, reply)
        return rulings


def _no_reply(verdict: str) -> str:
    return {
        "loss": phrase("That move loses against the best defence. Try another."),
        "draw": phrase("That move only draws against the best defence. Try another."),
        "no_win": phrase("That move does not win against the best defence. Try another."),
        "worse": phrase("Another move does better against the best defence. Try again."),
    }[verdict]


def _shown_reply(verdict: str) -> str:
    return {
        "loss": phrase("That move loses to the reply shown as a small tile. Try another."),
        "draw": phrase("That move only draws, after the reply shown as a small tile. Try another."),
        "worse": phrase(
            "Another move does better: the small tile shows the reply to this one. Try again."
        ),
    }.get(verdict, _no_reply(verdict))


def house_rule(puzzle: MovePuzzle) -> str:
    """The sentence that a task gains if its game is scored by points."""
    if puzzle.game.scoring != "points":
        return ""
    return phrase("Here the most points win: a point for each hexagon, and one for the bonus.")
