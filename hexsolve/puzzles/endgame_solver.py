"""Solving, rating and explaining an endgame, whose solutions are the moves that reach a target.

The grade is the depth, in tiles, from which a search that only counts the score puts a solution
above all other moves and keeps it there. It owes nothing to the engine's tuned estimates.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hexsolve.analysis.best import engine_for, played_out
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import rating
from hexsolve.game.rules import Game
from hexsolve.game.steps import Step
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import Tile
from hexsolve.game.wording import player_name
from hexsolve.kernel.play.engine import Engine, Option
from hexsolve.puzzles.endgame_steps import answer, final_margin, standing, tempting, unexplained
from hexsolve.puzzles.kind import Solution, Solutions
from hexsolve.puzzles.one_move import MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase, pointing

DEPTHS: dict[Difficulty, range] = {
    "easy": range(1, 3),
    "medium": range(3, 5),
    "hard": range(5, 7),
    "expert": range(7, 10),
}
"""No grade looks further, so that a long endgame can be graded as quickly as a short one."""
_TYPICAL_EFFORT = {"easy": 100, "medium": 230, "hard": 330, "expert": 400}


class Refutation(NamedTuple):
    """Why a move falls short. `verdict` is a code; `reply` is the rival's best, if it is known."""

    verdict: str
    reply: Tile | None
    message: str


class EndgameSolver(ABC):
    @abstractmethod
    def target(self, engine: Engine) -> int:
        """The least that a solution is worth, in the engine's numbers."""

    @abstractmethod
    def verdict(self, option: Option) -> str:
        """The code for a move that falls short, from what is proved of it."""

    def _good(self, engine: Engine) -> Iterator[Option]:
        target = self.target(engine)
        return (option for option in engine.options if engine.reaches([option], target))

    def solutions(self, puzzle: MovePuzzle, limit: int, budget: Budget, /) -> Solutions:
        engine = engine_for(puzzle.game)
        found: list[Solution] = []
        with engine.spending(budget):
            for option in islice(self._good(engine), limit + 1):
                found.append((option.tile,))
            return Solutions(tuple(found[:limit]), len(found) <= limit)
        return Solutions(tuple(found), False)

    def all_solutions(self, engine: Engine, solution: Solution) -> list[Option]:
        """Every solution of a sound puzzle, of which `solution` is one."""
        return list(self._good(engine))

    def rate(self, puzzle: MovePuzzle, solution: Solution, budget: Budget, /) -> int | None:
        """The effort is the moves to weigh, the tempting ones twice, times the tiles left."""
        game, engine = puzzle.game, engine_for(puzzle.game)
        scores = move_scores(game)
        with engine.spending(budget):
            good = self.all_solutions(engine, solution)
            score = max(scores.pop(option.tile) for option in good)
            tempting_moves = sum(other >= score for other in scores.values())
            # A move that alone scores most at once is easy to find, whatever it takes to trust it.
            difficulty = _depth_needed(engine, game, good) if tempting_moves else "easy"
            effort = (len(scores) + tempting_moves) * game.tiles_left.total
            return rating(difficulty, effort, _TYPICAL_EFFORT[difficulty])
        return None

    def refutations(
        self, puzzle: MovePuzzle, moves: Sequence[Tile], budget: Budget
    ) -> dict[Tile, Refutation | None]:
        """The refutation of each move, or None for a solution, as far as the budget reaches.

        Every verdict comes before any reply, which takes far longer to prove the best.
        """
        engine = engine_for(puzzle.game)
        found: dict[Tile, Refutation | None] = {}
        with engine.spending(budget):
            target = self.target(engine)
            for move in moves:
                good = engine.reaches([engine.option(move)], target)
                verdict = self.verdict(engine.option(move))
                found[move] = None if good else Refutation(verdict, None, _shortfall(verdict))
            for move in filter(found.get, moves):
                option = engine.option(move)
                found[move] = self._refutation(option, _best_play(engine, puzzle.game, option))
        return found

    def _refutation(self, option: Option, end: Game) -> Refutation:
        """Say why `option` falls short. `end` is the game after best play from it."""
        code, rival = self.verdict(option), end.at(1).to_move
        blanks = {"verdict": _shortfall(code), "ending": final_margin(end)}
        if rival is None or rival == end.start.to_move:
            message = phrase("{verdict}: even with no reply to fear, {ending}", **blanks)
            return Refutation(code, None, message)
        message = phrase(
            "{verdict}: {rival} replies {reply}, and with best play {ending}",
            rival=player_name(rival),
            reply=pointing(end.laid[1], phrase("in cell {n}", n=2)),
            **blanks,
        )
        return Refutation(code, end.laid[1], message)

    def explain(
        self, puzzle: MovePuzzle, solution: Solution, laid: Solution, budget: Budget, /
    ) -> list[Step]:
        if laid:
            return []
        game, [move] = puzzle.game, solution
        steps = [standing(puzzle)]
        engine, scores = engine_for(game), move_scores(game)
        with engine.spending(budget):
            good = list(self._good(engine))
            trap = trap_end = None
            if bad := [option for option in engine.options if option not in good]:
                trap = max(bad, key=lambda option: scores[option.tile])
                trap_end = _best_play(engine, game, trap)
                _, reply, verdict = self._refutation(trap, trap_end)
                steps.append(tempting(puzzle, trap.tile, reply, verdict))
            end = _best_play(engine, game, engine.option(move))
            step = answer(puzzle, [option.tile for option in good], end, trap_end)
            others = tuple(sorted(option.tile for option in bad if option is not trap))
            because = tuple(range(1, len(steps) + 1))
            return [*steps, replace(step, rules_out=others, because=because)]
        return [*steps, unexplained(puzzle, move)]


def _shortfall(verdict: str) -> str:
    return {
        "loss": phrase("it loses"),
        "draw": phrase("it only draws"),
        "no_win": phrase("it does not win"),
        "worse": phrase("another move does better"),
    }[verdict]


def _depth_needed(engine: Engine, game: Game, good: list[Option]) -> Difficulty:
    bad = [option for option in engine.options if option not in good]

    def stands_out(option: Option, depth: int) -> bool:
        engine.options = [option, *bad]
        return engine.stands_out(option, depth)

    for difficulty in reversed(DIFFICULTIES[1:]):
        # A search through all the tiles left is exact, so there a solution does stand out.
        depths = [depth for depth in DEPTHS[difficulty] if depth <= game.tiles_left.total]
        if not all(any(stands_out(option, depth - 1) for option in good) for depth in depths):
            return difficulty
    return "easy"


def _best_play(engine: Engine, game: Game, option: Option) -> Game:
    """The finished game, whose record starts with the move of `option`."""
    return game.position(game.to_move).play_all(played_out(engine, game, option))
