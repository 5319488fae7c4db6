"""Duels: an endgame from sensible play in which exactly one move wins."""

from typing import TYPE_CHECKING

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.wording import player_title
from hexsolve.puzzles.endgame import EndgameKind, house_rule
from hexsolve.puzzles.kind import Idea, Maker, Theme
from hexsolve.puzzles.kinds.duel.puzzle import Duel
from hexsolve.support.phrases import phrase, phrase_in, sentences

if TYPE_CHECKING:
    from hexsolve.puzzles.endgame_solver import EndgameSolver


class DuelKind(EndgameKind[Duel]):
    name = Duel.kind
    value = Duel
    about = "Find the only move that wins."

    @property
    def solver(self) -> "EndgameSolver":
        from hexsolve.puzzles.kinds.duel.solver import DuelSolver

        return DuelSolver()

    def makers(self, difficulty: Difficulty, theme: Theme) -> list[Maker]:
        from hexsolve.puzzles.kinds.duel.maker import attempt, sizes

        return [Maker(sizes(difficulty), attempt)]

    def ideas(self) -> dict[str, Idea]:
        idea = Idea(
            phrase("Count to the end"),
            phrase("Count what each move gains, and what the best reply takes back."),
            DIFFICULTIES,
            phrase("For each hexagon that lacks one tile, ask whether it can be blocked."),
        )
        return {"duel-win": idea}

    def word(self) -> str:
        return phrase_in("kind", "duel")

    def title(self) -> str:
        return phrase("Win the game")

    def rule(self) -> str:
        return phrase(
            "Whoever has the most hexagons of their colour at the end wins, no matter who laid the "
            "tiles. In a tie, a solid tile with six neighbours (the bonus) wins for its colour. "
            "With three players, the other two team up against you."
        )

    def task(self, puzzle: Duel) -> str:
        task = phrase(
            "You are {player}. Find the only move that wins, however well the other side plays.",
            player=player_title(puzzle.mover),
        )
        return sentences(task, house_rule(puzzle))

    def typed_task(self, puzzle: Duel) -> str:
        return sentences(
            phrase("Find the one move that wins against best play."), house_rule(puzzle)
        )


KIND = DuelKind()
