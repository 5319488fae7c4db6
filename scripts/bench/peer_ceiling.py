"""The ceiling as somebody would model it in OR-Tools CP-SAT.

Cells within two steps of the table are exact. Beyond them a fresh hexagon costs three tiles, and
the solid gives up to three at two tiles each. Connectivity is dropped, so the optimum is a bound
for the endless table. It runs on one worker, as hexsolve's search does.
"""

from ortools.sat.python import cp_model

from hexsolve.game.hexes import ORIGIN, Cell, around, corner_at, corner_numbers, neighbours
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COVERS, KIND_OF, KINDS, LETTER, PATTERNS, Colour, Face

REACH = 2
Sum = cp_model.LinearExprT


class Window:
    """Matching tiles near the table, and the new hexagons that they give `colour`."""

    def __init__(self, game: Game, colour: Colour, reach: int = REACH) -> None:
        self.game, self.colour = game, colour
        self.model = cp_model.CpModel()
        board = game.board
        cells = around(board, reach) if board else [ORIGIN, *around([ORIGIN], reach)]
        self.faces: dict[Cell, dict[Face, cp_model.IntVar]] = {
            cell: {f: self.flag() for f in board.fits(cell) if game.tiles_left.holds(f)}
            for cell in cells
        }
        for cell, options in self.faces.items():
            self.model.add_at_most_one(options.values())
            for side, near in enumerate(neighbours(cell)[:3]):
                for letter in "RWB" if near in self.faces else "":
                    others = [v for f, v in self.faces[near].items() if f[side + 3] != letter]
                    self.model.add_at_most_one([*self.showing(cell, side, letter), *others])
        corners = sorted({corner_at(cell, k) for cell in cells for k in range(6)})
        self.hexagons = sum(self._hexagon(corner) for corner in corners)

    def flag(self) -> cp_model.IntVar:
        return self.model.new_bool_var("")

    def showing(self, cell: Cell, side: int, letter: str) -> list[cp_model.IntVar]:
        return [v for face, v in self.faces[cell].items() if face[side] == letter]

    def used(self, kind: str) -> Sum:
        options = self.faces.values()
        return sum(v for faces in options for face, v in faces.items() if KIND_OF[face] == kind)

    def _hexagon(self, corner: tuple[Cell, Cell, Cell]) -> Sum:
        needs = []
        for cell, k in zip(corner, corner_numbers(corner), strict=True):
            if cell not in self.game.board:
                options = self.faces.get(cell, {}).items()
                needs.append([v for face, v in options if COVERS[face][k] == self.colour])
            elif COVERS[self.game.board[cell]][k] != self.colour:
                return 0
        if not all(needs):
            return 0
        made = self.flag()
        for covering in needs:
            self.model.add(made <= sum(covering))
        return made

    def outside(self) -> Sum:
        """Share the supply with the rest of the table, and count the hexagons out there."""
        model, left = self.model, self.game.tiles_left
        fresh, petals = model.new_int_var(0, left.total, ""), model.new_int_var(0, 3, "")
        solid, flower = self.flag(), self.flag()
        spare = [model.new_int_var(0, left.held(pattern), "") for pattern in PATTERNS]
        away = dict(zip(PATTERNS, spare, strict=True)) | {LETTER[self.colour]: solid}
        for kind in KINDS:
            model.add(self.used(kind) + away.get(kind, 0) <= left.held(kind))
        model.add(3 * fresh + 2 * petals <= sum(spare))
        model.add(petals <= 2 * solid + flower)
        model.add(flower <= solid)
        for count in spare:  # six tiles around a solid are three of each pattern
            model.add(count >= 3 * flower)
        return fresh + petals

    def maximise(self, hexagons: Sum, seconds: float) -> tuple[cp_model.CpSolver, bool]:
        self.model.maximize(hexagons)
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = 2
        solver.parameters.max_time_in_seconds = max(seconds, 0.001)
        return solver, solver.solve(self.model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)


def ceiling_bound(game: Game, colour: Colour, seconds: float) -> tuple[int, bool]:
    """A bound on the ceiling, and whether it is the optimum."""
    window = Window(game, colour)
    solver, solved = window.maximise(window.hexagons + window.outside(), seconds)
    new = int(solver.best_objective_bound + 1e-6) if solved else game.tiles_left.total + 2
    return game.board.count(colour) + new, solved and new == round(solver.objective_value)
