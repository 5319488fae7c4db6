"""Fill and complete puzzles as somebody would model them in OR-Tools CP-SAT.

A solution is found and then forbidden, until there are two or no more. For a complete puzzle the
cells within two steps of the table are exact and the rest of the table is only counted, so "no
more" holds for the endless table. The window grows only if the count leaves room for a solution
out there. "In one piece" is reachability in layers, with no lazy cut. Everything runs on one
worker, as hexsolve does.
"""

import time
from collections.abc import Iterable, Sequence
from threading import Event, Thread

from ortools.sat.python import cp_model

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, Corner, around, corner_at, corner_numbers, neighbours
from hexsolve.game.tiles import COLOURS, COVERS, KIND_OF, KINDS, Colour, Supply, Tile
from hexsolve.model.rings import most_on_their_own
from hexsolve.puzzles.kind import Solution, Solutions
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.puzzles.kinds.fill.puzzle import Fill

FIRST_REACH = 2
POLL_SECONDS = 0.1
Flag = cp_model.IntVar


class Tiles:
    """Matching tiles from `tray` in `cells`."""

    linearization = 0

    def __init__(self, board: Board, cells: Iterable[Cell], tray: Supply) -> None:
        self.board, self.model = board, cp_model.CpModel()
        self.faces = {
            cell: {face: self.flag() for face in board.fits(cell) if tray.holds(face)}
            for cell in cells
        }
        for cell, options in self.faces.items():
            for side, near in enumerate(neighbours(cell)[:3]):
                for letter in "RWB" if near in self.faces else "":
                    showing = [v for face, v in options.items() if face[side] == letter]
                    others = [v for f, v in self.faces[near].items() if f[side + 3] != letter]
                    self.model.add_at_most_one(showing + others)

    def flag(self) -> Flag:
        return self.model.new_bool_var("")

    def used(self, kind: str) -> cp_model.LinearExpr:
        options = (item for faces in self.faces.values() for item in faces.items())
        return cp_model.LinearExpr.sum([v for face, v in options if KIND_OF[face] == kind])

    def covering(self, cell: Cell, k: int, colour: Colour) -> list[Flag]:
        return [v for face, v in self.faces[cell].items() if COVERS[face][k] == colour]

    def forbid(self, tiles: Solution) -> None:
        self.model.add_bool_or([~self.faces[at][face] for at, face in tiles])

    def solve(self, deadline: float) -> Solution | bool:
        """The tiles of a model; or True if there is none, and False if the time ran out."""
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = self.linearization
        done = Event()

        def watch() -> None:  # CP-SAT's own limit is on the wall clock, which load would shorten
            while not done.wait(POLL_SECONDS):
                if time.process_time() > deadline:
                    solver.stop_search()

        Thread(target=watch, daemon=True).start()
        status = solver.solve(self.model)
        done.set()
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return status == cp_model.INFEASIBLE
        options = ((at, face, v) for at, faces in self.faces.items() for face, v in faces.items())
        return tuple(Tile(at, face) for at, face, v in options if solver.boolean_value(v))


def solve_fill(puzzle: Fill, seconds: float) -> Solutions:
    deadline = time.process_time() + seconds
    tiles = Tiles(puzzle.board, puzzle.cells, puzzle.tray)
    for options in tiles.faces.values():
        tiles.model.add_exactly_one(options.values())
    for kind in KINDS:
        tiles.model.add(tiles.used(kind) == puzzle.tray.held(kind))
    for colour, corner in puzzle.marks:
        for cell, k in zip(corner, corner_numbers(corner), strict=True):
            if cell in tiles.faces:
                tiles.model.add_bool_or(tiles.covering(cell, k, colour))
    found: list[Solution] = []
    while len(found) < 2:
        answer = tiles.solve(deadline)
        if isinstance(answer, bool):
            return Solutions(tuple(found), answer)
        found.append(answer)
        tiles.forbid(answer)
    return Solutions(tuple(found), False)


class Window(Tiles):
    """A complete puzzle for the tiles of one box, exact within `reach` steps of the table."""

    linearization = 2

    def __init__(self, puzzle: Complete, reach: int) -> None:
        board, tray, goal = puzzle.board, puzzle.tray, puzzle.goal
        super().__init__(board, around(board, reach), tray)
        model = self.model
        self._made: dict[Colour, list[Flag]] = {colour: [] for colour in COLOURS}
        self.filled = {cell: self.flag() for cell in self.faces}
        for cell, options in self.faces.items():
            model.add_exactly_one([~self.filled[cell], *options.values()])
        away = [model.new_int_var(0, count, "") for count in tray]
        for kind, count, gone in zip(KINDS, tray, away, strict=True):
            model.add(self.used(kind) + gone == count)

        # A tile beyond the window hangs on one in each ring of it.
        self.spills, outside = self.flag(), model.new_int_var(0, max(0, tray.total - reach), "")
        model.add(outside == sum(away))
        model.add(outside <= tray.total * self.spills)
        model.add(outside >= self.spills)
        rings = [around([*board, *around(board, step)]) for step in range(reach)]
        for ring in rings:
            model.add(sum(self.filled[cell] for cell in ring) >= self.spills)
        self._stay_in_one_piece(tray.total)

        # From the second ring out, the tiles bound the hexagons that they make on their own.
        colours = [goal.colour] if goal.colour else COLOURS
        most = [most_on_their_own(tray, n, goal.colour) for n in range(tray.total + 1)]
        hidden = model.new_int_var(0, most[-1], "")
        model.add(hidden <= most[-1] * self.spills)
        tiles, hexagons = outside + 0, hidden + 0
        for depth, ring in reversed(list(enumerate(rings))):
            inner = {cell for before in rings[:depth] for cell in before}
            corners = sorted({corner_at(cell, k) for cell in ring for k in range(6)})
            seen = [c for c in corners if inner.isdisjoint(c) and not self._beyond(c)]
            hexagons += sum(flag for corner in seen for flag in self._hexagons(corner, colours))
            tiles += sum(self.filled[cell] for cell in ring)
            if depth:
                count, room = (model.new_int_var(0, top, "") for top in (tray.total, most[-1]))
                model.add(count == tiles)
                model.add_element(count, most, room)
                model.add(hexagons <= room)
        model.add(hexagons >= goal.hexagons)
        for colour, wanted in goal.colours:
            model.add(sum(self._made[colour]) + hidden >= wanted)

    def _beyond(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell not in self.faces and cell not in self.board]

    def _hexagons(self, corner: Corner, colours: Sequence[Colour]) -> Iterable[Flag]:
        cells = list(zip(corner, corner_numbers(corner), strict=True))
        for colour in colours:
            needs = [self.covering(cell, k, colour) for cell, k in cells if cell in self.faces]
            given = [COVERS[self.board[cell]][k] for cell, k in cells if cell in self.board]
            if all(needs) and all(shade == colour for shade in given):
                made = self.flag()
                for covering in needs:
                    self.model.add_bool_or([~made, *covering])
                self._made[colour].append(made)
                yield made

    def _stay_in_one_piece(self, steps: int) -> None:
        """Reachability in layers, as in hexsolve's model: a tile reached in n steps touches one
        reached in n - 1. A chain may leave the window, so it binds only if no tile does."""
        model = self.model
        mainland, *islands = self.board.pieces()
        shore = set(around(mainland))
        reached = {cell: flag for cell, flag in self.filled.items() if cell in shore}
        for step in range(1, steps + 1):
            for island in islands:
                links = [reached[cell] for cell in around(island) if cell in reached]
                reached |= dict.fromkeys(island, joined := self.flag())
                model.add_bool_or([~joined, *links])
            before = dict(reached)
            for cell in self.filled if step < steps else ():
                links = [before[near] for near in neighbours(cell) if near in before]
                if links and cell not in shore:
                    reached[cell] = self.flag()
                    model.add_implication(reached[cell], self.filled[cell])
                    model.add_bool_or([~reached[cell], *links])
        for cell, filled in self.filled.items():
            if cell not in shore:
                held = [reached[cell]] if cell in reached else []
                model.add_bool_or([~filled, self.spills, *held])
        for island in islands:
            model.add_bool_or([self.spills, *([reached[island[0]]] if steps else [])])


def solve_complete(puzzle: Complete, seconds: float) -> Solutions:
    deadline = time.process_time() + seconds
    reach = min(FIRST_REACH, puzzle.tray.total)
    window = Window(puzzle, reach)
    found: list[Solution] = []
    while len(found) < 2:
        answer = window.solve(deadline)
        if isinstance(answer, bool):
            return Solutions(tuple(found), answer)
        if len(answer) < puzzle.tray.total:
            reach += 1
            window = Window(puzzle, reach)
            for solution in found:
                window.forbid(solution)
        else:
            found.append(answer)
            window.forbid(answer)
    return Solutions(tuple(found), False)


PEERS = {"complete": solve_complete, "fill": solve_fill}
