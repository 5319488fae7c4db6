"""Fill puzzles: fill an outline from a tray so as to complete the marked hexagons."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, refuse
from hexsolve.formats.json.schemas import array, ref
from hexsolve.formats.packs.packs import Key, check_size, read_tray
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.puzzles import Difficulty
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Hexagon, Tile
from hexsolve.game.wording import colour_name
from hexsolve.puzzles.kind import (
    Idea,
    Maker,
    Problem,
    PuzzleKind,
    PuzzleSolver,
    Solution,
    Theme,
    View,
)
from hexsolve.puzzles.kinds.fill.puzzle import Fill
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_HEXAGONS, MAX_SPAN, MAX_TRAY
from hexsolve.support.phrases import listing, phrase, phrase_in, plural

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout


def _marks(field: Field) -> object:
    return field.each("marks", parts.hexagon, MAX_HEXAGONS)


def _faults(field: Field, puzzle: Fill) -> Iterator[BadFile]:
    twice = phrase("the cell {cell} is listed twice", cell="{}")
    yield from parts.repeats(field.at("cells"), puzzle.cells, twice)
    for index, cell in enumerate(puzzle.cells):
        if cell in puzzle.board:
            message = phrase(
                '{cell} holds a given tile; "cells" lists only the empty cells',
                cell=cell_name(cell),
            )
            yield field.at("cells", index).fault(message)
    if puzzle.tray.total != len(puzzle.cells):
        yield field.at("tray").fault(
            phrase(
                "the tray needs one tile for each empty cell: {cells}, not {tiles}",
                cells=len(puzzle.cells),
                tiles=puzzle.tray.total,
            )
        )
    outline = {*puzzle.cells, *puzzle.board}
    if any(max(axis) - min(axis) >= MAX_SPAN for axis in zip(*outline, strict=True)):
        message = phrase("the outline is more than the limit of {n} cells across", n=MAX_SPAN)
        yield field.at("cells").fault(message)
    for index, mark in enumerate(puzzle.marks):
        if outside := [cell_name(cell) for cell in mark.cells if cell not in outline]:
            message = phrase(
                "the mark is off the outline, which lacks {cells}", cells=listing(outside)
            )
            yield field.at("marks", index).fault(message)


def _covers(board: Board, cell: Cell, mark: Hexagon) -> bool:
    return cell in board and Board([Tile(cell, board[cell])]).covering(mark) == 1


class FillKind(PuzzleKind[Fill]):
    name = Fill.kind
    about = "Fill the empty cells from the tray so as to complete every mark."
    keys = {
        "board": Key(parts.board, ref("tiles"), required=False),
        "cells": Key(parts.cells, array(ref("cell"), 1, MAX_TRAY)),
        "tray": Key(read_tray, ref("tray")),
        "marks": Key(_marks, array(ref("hexagon")), required=False),
    }
    modelled = True
    outlined = True
    handover = 1000

    @property
    def solver(self) -> PuzzleSolver[Fill]:
        from hexsolve.puzzles.kinds.fill import solver

        return solver

    def makers(self, difficulty: Difficulty, theme: Theme) -> list[Maker]:
        from hexsolve.puzzles.kinds.fill.maker import maker

        if theme.idea and difficulty not in self.ideas()[theme.idea].grades:
            return []
        return [maker(difficulty, theme.outline)]

    def ideas(self) -> dict[str, Idea]:
        return {
            "fit": Idea(
                phrase("Only one fits"),
                phrase("The tiles and marks around a cell leave just one tile for it."),
                ("easy",),
                phrase("Start with the cell that has the most tiles and marks around it."),
            ),
            "cross-out": Idea(
                phrase("Empty neighbours"),
                phrase(
                    "An empty cell can show only some colours, which narrows the cell next door."
                ),
                ("medium",),
                phrase("Ask which colours can meet between two empty cells."),
            ),
            "count": Idea(
                phrase("Count the tray"),
                phrase("Some cells need all the tiles of one sort, so the others get none."),
                ("hard",),
                phrase("Ask where each sort of tile in the tray can go."),
            ),
            "trial": Idea(
                phrase("Try it and see"),
                phrase("A tile that soon leads to a dead end is wrong."),
                ("expert",),
                phrase("Find a cell with few choices, and follow one of them."),
            ),
        }

    def model(self, puzzle: Fill, solver: object = None) -> "Layout":
        from hexsolve.puzzles.kinds.fill.model import fill_model

        return fill_model(puzzle)

    def read(self, field: Field, found: dict[str, Any]) -> Fill:
        optional: dict[str, Any] = {"board": Board(), "marks": ()}
        puzzle = Fill(**optional | found)
        check_size(field, puzzle)
        refuse(_faults(field, puzzle))
        return puzzle

    def problems(self, puzzle: Fill, tiles: Solution, board: Board) -> Iterator[Problem]:
        answered = {tile.at for tile in tiles}
        for cell in puzzle.cells:
            if cell not in answered:
                yield Problem("empty", phrase("this cell is still empty"), cell)
        for mark in puzzle.marks:
            if board.covering(mark) != len(mark.cells):
                short = [cell for cell in mark.cells if not _covers(board, cell, mark)]
                colour, cells = colour_name(mark.colour), listing(map(cell_name, short))
                message = phrase(
                    "the marked {colour} hexagon {mark} is not complete: "
                    "it lacks its {colour} part at {cells}",
                    colour=colour,
                    mark=mark,
                    cells=cells,
                )
                yield Problem("mark", message, short[0])

    def image(self, puzzle: Fill, symmetry: Symmetry) -> str:
        marks = sorted({tuple(symmetry.hexagon(mark)) for mark in puzzle.marks})
        return f"{list(symmetry.supply(puzzle.tray))} {marks}"

    def view(self, puzzle: Fill) -> View:
        return View(puzzle.cells, puzzle.marks)

    def word(self) -> str:
        return phrase_in("kind", "fill")

    def title(self) -> str:
        return phrase("Fill the outline")

    def rule(self) -> str:
        return phrase(
            "Put one tile in every empty cell. Each dashed hexagon must be made in the colour at "
            "its centre. Other hexagons may appear too. A cross marks a hole: leave it empty."
        )

    def task(self, puzzle: Fill) -> str:
        if not puzzle.marks:
            return phrase("Fill every empty cell so that all touching sides match.")
        return plural(
            "Fill every empty cell and make the marked hexagon in its colour.",
            "Fill every empty cell and make the {n} marked hexagons in their colours.",
            len(puzzle.marks),
        )

    def typed_task(self, puzzle: Fill) -> str:
        if not puzzle.marks:
            return phrase("Fill every outlined cell.")
        marks = listing(
            phrase("{colour} at {cells}", colour=colour_name(mark.colour), cells=mark)
            for mark in puzzle.marks
        )
        return phrase(
            "Fill every outlined cell and make each marked hexagon: {marks}.", marks=marks
        )

    def rest(self, puzzle: Fill, laid: Solution) -> Fill:
        return puzzle.after(laid)

    def misfit(self, puzzle: Fill, tile: Tile) -> str | None:
        mark = next((mark for mark in puzzle.marks if Board([tile]).covering(mark) is None), None)
        return mark and phrase(
            "it has no {colour} corner at the marked hexagon {mark}",
            colour=colour_name(mark.colour),
            mark=mark,
        )


KIND = FillKind()
