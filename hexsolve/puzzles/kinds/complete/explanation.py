"""The reasoning of `deductions`, put into words."""

from hexsolve.game.board import Board
from hexsolve.game.hexes import cell_name, corner_numbers
from hexsolve.game.puzzles import Goal
from hexsolve.game.threats import is_live
from hexsolve.game.tiles import COLOURS, COVERS, Hexagon, Tile
from hexsolve.game.wording import cells_named, counted, listed
from hexsolve.kernel.complete.completion import Completion
from hexsolve.puzzles.kind import Solution, Stage, Step, caption
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.reasoning import deductions
from hexsolve.support.budget import Budget
from hexsolve.support.language import Say

TECHNIQUES = ("survey", "count", "cases", "choice")
TRIES_NAMED = 3


def explain(puzzle: Complete, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    solved = puzzle.board.with_tiles(solution)
    walk = _Walk(puzzle, solved, laid)
    steps = [] if laid else [walk.survey()]
    for tile, cases in deductions(puzzle, solution, laid, budget):
        steps.append(walk.step(tile, cases))
    return steps


def _hexagons(count: int, goal: Goal) -> str:
    return counted(count, f"{goal.colour} hexagon" if goal.colour else "hexagon")


class _Walk:
    """The table as it stands after each step."""

    def __init__(self, puzzle: Complete, solved: Board, laid: Solution) -> None:
        self.goal, self.solved = puzzle.goal, solved
        self.board, self.tray = puzzle.board, puzzle.tray
        self.table = Completion(puzzle.board, puzzle.tray, puzzle.goal)
        for tile in laid:
            self._lay(tile)

    def survey(self) -> Step:
        colours = [self.goal.colour] if self.goal.colour else COLOURS
        started = [hexagon for colour in colours for hexagon in self.board.started(colour)]
        live = [hexagon for hexagon in started if is_live(self.board, hexagon, self.tray)]
        nearly = [hexagon for hexagon in live if self.board.covering(hexagon) == 2]
        gaps = sorted({at for hexagon in nearly for at in hexagon.cells if at not in self.board})
        goal = f"{_hexagons(self.goal.hexagons, self.goal)} with {counted(self.tray.total, 'tile')}"
        sentences = [f"You need {goal}."]
        if nearly:
            need = "needs" if len(nearly) == 1 else "need"
            sentences += [
                f"{counted(len(nearly), 'hexagon')} {need} just one more tile: "
                f"look at {cells_named(gaps)}."
            ]
        if self.tray.total > 1 and (begun := len(live) - len(nearly)):
            sentences += [f"{counted(begun, 'hexagon')} would take two more tiles."]
        if self.tray.total > 2:
            sentences += ["Any other would take three."]
        return Step("survey", " ".join(sentences), cells=tuple(gaps))

    def step(self, tile: Tile, cases: int | None) -> Step:
        made = self._scoring(self.board, tile)
        hexagon = next(iter(made + self._scoring(self.solved, tile)), None)
        if cases is None:
            technique, reason = "choice", "No tile here is proved to be needed, so choose."
        elif cases:
            technique, reason = "cases", self._by_cases(tile)
        else:
            technique, reason = "count", self._by_count(tile, hexagon)
        self._lay(tile)
        if made:
            progress = f"{self.table.made} so far"
            effect = f", which completes {_hexagons(len(made), self.goal)} ({progress})"
        else:
            effect = f", on the way to a {hexagon.colour} hexagon" if hexagon else ""
        message = f"{reason} Lay {_placed(tile)}{effect}."
        return Step(technique, message, tile, hexagon.cells if hexagon else (tile.at,), hexagon)

    def _lay(self, tile: Tile) -> None:
        self.table.lay(self.table.encode(tile))
        self.board, self.tray = self.board.with_tile(tile), self.tray.without(tile.face)

    def _scoring(self, board: Board, tile: Tile) -> list[Hexagon]:
        return [h for h in board.completed_by(tile) if self.goal.colour in (None, h.colour)]

    def _count_without(self, tiles: list[Tile]) -> int:
        start = self.table.trail_size
        for tile in tiles:
            self.table.ban(self.table.encode(tile))
        most = self.table.count()
        self.table.undo(start)
        return most

    def _short(self, most: int) -> str:
        if not most:
            return f"no {self.goal.colour + ' ' if self.goal.colour else ''}hexagon can be made"
        return f"at most {most} of the {self.goal.hexagons} can be made"

    def _by_count(self, tile: Tile, hexagon: Hexagon | None) -> str:
        most = self._count_without([tile])
        if most >= self.goal.hexagons or not hexagon:
            return f"There is no other way to go on than {_placed(tile)}."
        k = corner_numbers(hexagon.cells)[hexagon.cells.index(tile.at)]
        fitting = filter(self.tray.holds, self.board.fits(tile.at))
        covering = [Tile(tile.at, face) for face in fitting if COVERS[face][k] == hexagon.colour]
        others = cells_named(at for at in hexagon.cells if at != tile.at)
        needed = (
            f"{cell_name(tile.at)} has to be {hexagon.colour} where it meets {others}, "
            f"or {self._short(self._count_without(covering))}."
        )
        if rivals := [other.face for other in covering if other != tile]:
            return f"{needed} {listed(rivals, 'or')} would fit too, but then {self._short(most)}."
        return f"{needed} From the tray, only {tile.face} does that."

    def _by_cases(self, tile: Tile) -> str:
        table, start = self.table, self.table.trail_size
        table.ban(table.encode(tile))
        tries: list[str] = []
        while table.count() >= table.goal and table.promising >= 0:
            if len(tries) == TRIES_NAMED:
                tries.append("The remaining tries fail too.")
                break
            move = table.promising
            tries.append(f"{_placed(table.decode(move))} {self._outcome_of(move)}.")
            table.ban(move)
        else:
            tries.append("Nothing else comes near.")
        table.undo(start)
        return " ".join([f"Try to do without {_placed(tile)}.", *tries])

    def _outcome_of(self, move: int) -> str:
        start = self.table.trail_size
        self.table.lay(move)
        most = self.table.count()
        self.table.undo(start)
        if most < self.goal.hexagons:
            return f"fails: then {self._short(most)}"
        return "looks possible, but every way on from there falls short"


def _placed(tile: Tile) -> str:
    return f"{tile.face} in {cell_name(tile.at)}"


def stages(puzzle: Complete, step: Step, tile: Tile, say: Say) -> list[Stage]:
    stage = Stage(cell=tile.at, hexagon=step.hexagon) if step.hexagon else Stage(cell=tile.at)
    return [stage | {"text": caption(step, puzzle.kind, say)}]
