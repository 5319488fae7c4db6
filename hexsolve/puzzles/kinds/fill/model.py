"""A fill puzzle as constraints."""

from hexsolve.model.layout import Layout
from hexsolve.model.tiling import stocked
from hexsolve.puzzles.kinds.fill.puzzle import Fill


def fill_model(puzzle: Fill) -> Layout:
    layout = Layout(puzzle.board, stocked(puzzle.cells, puzzle.tray))
    layout.fill_every_cell()
    layout.use_exactly(puzzle.tray)
    for mark in puzzle.marks:
        layout.require(layout.completes(mark))
    return layout
