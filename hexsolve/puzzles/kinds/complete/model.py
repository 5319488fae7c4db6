"""A complete puzzle as constraints."""

from hexsolve.model.solver import Solver
from hexsolve.model.window import Window, narrowest
from hexsolve.puzzles.kinds.complete.puzzle import Complete


def complete_model(puzzle: Complete, solver: Solver | None = None) -> Window | None:
    def within(depth: int) -> Window:
        layout = Window(puzzle.board, puzzle.tray, depth)
        layout.lay_every_tile()
        layout.stay_in_one_piece()
        if puzzle.goal.colours:
            layout.make_by_colours(dict(puzzle.goal.colours))
        else:
            layout.make_hexagons(puzzle.goal.hexagons, puzzle.goal.colour)
        return layout

    # With two tiles more than hexagons, two rings nearly always leave a tile free to lie beyond.
    least = 3 if puzzle.tray.total >= puzzle.goal.hexagons + 2 else 2
    return narrowest(puzzle.board, puzzle.tray, within, solver, least)
