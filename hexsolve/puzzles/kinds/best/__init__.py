"""Best-move puzzles: a position from somebody's game, and any move that is as good as the best."""

from typing import TYPE_CHECKING

from hexsolve.game.puzzles import Difficulty
from hexsolve.game.wording import player_title
from hexsolve.puzzles.endgame import EndgameKind, house_rule
from hexsolve.puzzles.kind import Maker, Theme
from hexsolve.puzzles.kinds.best.puzzle import BestMove
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase, phrase_in, sentences

if TYPE_CHECKING:
    from hexsolve.puzzles.endgame_solver import EndgameSolver


class BestKind(EndgameKind[BestMove]):
    name = BestMove.kind
    value = BestMove
    about = "Find a move that is as good as any."
    unique = False

    @property
    def solver(self) -> "EndgameSolver":
        from hexsolve.puzzles.kinds.best.solver import BestSolver

        return BestSolver()

    def makers(self, difficulty: Difficulty, theme: Theme) -> list[Maker]:
        raise BadRequest(
            phrase(
                "best puzzles are not generated but come from the mistakes in a game: "
                "try hexsolve review GAME --puzzles OUT"
            )
        )

    def word(self) -> str:
        return phrase_in("kind", "best")

    def title(self) -> str:
        return phrase("Find the best move")

    def rule(self) -> str:
        return phrase(
            "These positions come from real games. The best move ends the game with the largest "
            "lead in hexagons, or the smallest loss, when everyone plays as well as can be. A "
            "solid tile with six neighbours (the bonus) breaks a tie. With three players, the "
            "other two team up against you."
        )

    def task(self, puzzle: BestMove) -> str:
        task = phrase(
            "You are {player}. Find the move that does best, however well the other side plays. "
            "If several are as good, any will do.",
            player=player_title(puzzle.mover),
        )
        return sentences(task, house_rule(puzzle))

    def typed_task(self, puzzle: BestMove) -> str:
        return sentences(
            phrase("Find a move that does as well as any against best play."), house_rule(puzzle)
        )


KIND = BestKind()
