"""A complete puzzle as constraints."""

from hexsolve.model.solver import Solver
from hexsolve.model.window import Window, narrowest
from hexsolve.puzzles.kinds.complete import Complete


def complete_model(puzzle: Complete, solver: Solver | None = None) -> Window | None:
    def within(depth: int) -> Window:
        layout = Window(puzzle.board, puzzle.tray, depth)
        layout.lay_every_tile()
        layout.stay_in_one_piece()
        layout.make_hexagons(puzzle.goal.hexagons, puzzle.goal.colour)
        for colour, count in puzzle.goal.colours:
            layout.make_hexagons(count, colour)
        return layout

    return narrowest(puzzle.board, puzzle.tray, within, solver)
