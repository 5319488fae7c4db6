"""Solving, rating and explaining an endgame, whose solutions are the moves that reach a target.

The grade is the depth, in tiles, from which a search that only counts the score puts a solution
above all other moves and keeps it there. It owes nothing to the engine's tuned estimates.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Generic, NamedTuple, TypeVar

from hexsolve.analysis.best import engine_for, played_out
from hexsolve.analysis.value import Value
from hexsolve.game.lessons import shaded_cells
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import rating
from hexsolve.game.rules import Game
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import BOX, Colour, Supply, Tile
from hexsolve.game.wording import player_name
from hexsolve.kernel.play.engine import Engine, Option
from hexsolve.puzzles.kind import Sizes, Solution, Solutions
from hexsolve.puzzles.one_move import MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import capitalised, joined, keyed, listing, pointing, sentences

M = TypeVar("M", bound=MovePuzzle)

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


class EndgameSolver(ABC, Generic[M]):
    @abstractmethod
    def sizes(self, difficulty: Difficulty, /) -> Sizes: ...

    @abstractmethod
    def attempt(
        self, rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX, /
    ) -> M | None: ...

    @abstractmethod
    def target(self, engine: Engine) -> int:
        """The least that a solution is worth, in the engine's numbers."""

    @abstractmethod
    def verdict(self, option: Option) -> str:
        """The code for a move that falls short, from what is proved of it."""

    def _good(self, engine: Engine) -> Iterator[Option]:
        target = self.target(engine)
        return (option for option in engine.options if engine.reaches([option], target))

    def solutions(self, puzzle: M, limit: int, budget: Budget, /) -> Solutions:
        engine = engine_for(puzzle.game)
        found: list[Solution] = []
        with engine.spending(budget):
            for option in islice(self._good(engine), limit + 1):
                found.append((option.tile,))
            return Solutions(tuple(found[:limit]), len(found) <= limit)
        return Solutions(tuple(found), False)

    def equals(self, engine: Engine, solution: Solution) -> list[Option]:
        """Every solution of a sound puzzle that has this one."""
        return list(self._good(engine))

    def rate(self, puzzle: M, solution: Solution, budget: Budget, /) -> int | None:
        """The effort is the moves to weigh, the tempting ones twice, times the tiles left."""
        game, engine = puzzle.game, engine_for(puzzle.game)
        scores = move_scores(game)
        with engine.spending(budget):
            good = self.equals(engine, solution)
            score = max(scores.pop(option.tile) for option in good)
            tempting = sum(other >= score for other in scores.values())
            # A move that alone scores most at once is easy to find, whatever it takes to trust it.
            difficulty = _depth_needed(engine, game, good) if tempting else "easy"
            effort = (len(scores) + tempting) * game.tiles_left.total
            return rating(difficulty, effort, _TYPICAL_EFFORT[difficulty])
        return None

    def refutations(
        self, puzzle: M, moves: Sequence[Tile], budget: Budget
    ) -> dict[Tile, Refutation | None]:
        """None for each legal move that is a solution, as far as the budget reaches.

        Every verdict comes before any reply, which takes far longer to prove the best.
        """
        engine = engine_for(puzzle.game)
        found: dict[Tile, Refutation | None] = {}
        with engine.spending(budget):
            target = self.target(engine)
            for move in moves:
                good = engine.reaches([engine.option(move)], target)
                verdict = self.verdict(engine.option(move))
                found[move] = (
                    None if good else Refutation(verdict, None, keyed(f"problem.{verdict}"))
                )
            for move in filter(found.get, moves):
                found[move] = self._refutation(engine, puzzle.game, engine.option(move))
        return found

    def _refutation(self, engine: Engine, game: Game, option: Option) -> Refutation:
        line, ending = _best_play(engine, game, option)
        code = self.verdict(option)
        verdict = keyed(f"problem.{code}")
        rival = game.play(option.tile).to_move
        if rival is None or rival == game.to_move:
            return Refutation(code, None, keyed("problem.no_reply", verdict=verdict, ending=ending))
        reply = pointing(line[0], keyed("endgame.reply", n=2))
        message = keyed(
            "problem.reply", verdict=verdict, rival=player_name(rival), reply=reply, ending=ending
        )
        return Refutation(code, line[0], message)

    def explain(
        self, puzzle: M, solution: Solution, laid: Solution, budget: Budget, /
    ) -> list[Step]:
        if laid:
            return []
        game, [move] = puzzle.game, solution
        steps = [_standing(puzzle)]
        engine, scores = engine_for(game), move_scores(game)
        with engine.spending(budget):
            good = list(self._good(engine))
            if bad := [option for option in engine.options if option not in good]:
                lure = max(bad, key=lambda option: scores[option.tile])
                refutation = self._refutation(engine, game, lure)
                steps.append(_tempting(puzzle, lure.tile, scores[lure.tile], refutation))
            line, ending = _best_play(engine, game, engine.option(move))
            step = _answer(puzzle, move, [option.tile for option in good], line, ending)
            others = tuple(sorted(option.tile for option in bad if option is not lure))
            because = tuple(range(1, len(steps) + 1))
            return [*steps, replace(step, rules_out=others, because=because)]
        reason = keyed("endgame.try", cell=shaded_cells([move.at]))
        sketch = Sketch(shaded=(move.at,))
        return [*steps, Step.laying(f"{puzzle.kind}-win", reason, move, sketch=sketch)]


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


def _best_play(engine: Engine, game: Game, option: Option) -> tuple[list[Tile], str]:
    """The tiles that follow a move, and how the mover ends."""
    assert game.to_move
    tiles = [move for move in played_out(engine, game, option) if isinstance(move, Tile)]
    lead = _lead(game.play_all(tiles), game.to_move)
    return tiles[1:], keyed("endgame.ends", player=player_name(game.to_move), lead=lead)


def _lead(game: Game, colour: Colour) -> str:
    hexagons, bonus = Value.of(game, colour)
    count, bonus = (hexagons + bonus, 0) if game.scoring == "points" else (hexagons, bonus)
    if not count:
        return keyed("lead.level" + _side(bonus))
    lead = keyed(f"lead.{game.scoring}{_side(count)}", n=abs(count))
    return keyed(f"lead.bonus{_side(bonus)}", lead=lead) if bonus else lead


def _side(lead: int) -> str:
    return ".ahead" if lead > 0 else ".behind" if lead else ""


def _standing(puzzle: MovePuzzle) -> Step:
    game, moves = puzzle.game, puzzle.game.legal_moves()
    assert game.to_move
    message = keyed(
        "endgame.count",
        player=capitalised(player_name(game.to_move)),
        lead=_lead(game, game.to_move),
        n=len(moves),
        hands=listing(sentences(player_name(each), game.hand(each).total) for each in game.players),
    )
    cells = tuple(dict.fromkeys(move.at for move in moves))
    look = keyed("endgame.look", cells=shaded_cells(cells))
    return Step(f"{puzzle.kind}-count", message, look=look, sketch=Sketch(shaded=cells))


def _tempting(puzzle: MovePuzzle, move: Tile, score: int, refutation: Refutation) -> Step:
    message = keyed(
        "endgame.tempting" if score else "endgame.natural",
        move=capitalised(pointing(move, keyed("endgame.move", n=1))),
        n=score,
        verdict=refutation.message,
    )
    pale = (move, refutation.reply) if refutation.reply else (move,)
    sketch = Sketch(numbered=tuple(tile.at for tile in pale), pale=pale)
    technique = f"{puzzle.kind}-tempting"
    return Step(technique, message, cells=(move.at,), sketch=sketch, rules_out=(move,))


def _answer(
    puzzle: MovePuzzle, move: Tile, good: list[Tile], line: list[Tile], ending: str
) -> Step:
    scores = move_scores(puzzle.game)
    most = max(scores.values())
    if scores[move] == most:
        way = "scores" if most else "quiet"
    else:
        way = "patient" if all(scores[other] < most for other in good) else "equal"
    reason = keyed(f"endgame.{way}", cell=shaded_cells([move.at]), ending=ending)
    sketch = Sketch(shaded=(move.at,))
    step = Step.laying(f"{puzzle.kind}-win", reason, move, (move.at,), sketch=sketch)
    rest = keyed("endgame.line", moves=_in_turn(line)) if line else keyed("endgame.over")
    return replace(step, message=sentences(step.message, pointing(rest, "")))


def _in_turn(moves: Sequence[object]) -> str:
    *first, last = moves
    return keyed("list.then", head=joined(", ", first), last=last) if first else sentences(last)
