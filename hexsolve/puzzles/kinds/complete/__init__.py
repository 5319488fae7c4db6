"""Complete puzzles: lay a whole tray, anywhere, so as to make the most hexagons."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hexsolve.formats import parts
from hexsolve.formats.fields import Field
from hexsolve.formats.fields import refuse as refuse
from hexsolve.formats.games import read_game as read_game
from hexsolve.formats.packs import Key, Readers, check_size, read_tray
from hexsolve.formats.schemas import array as array
from hexsolve.formats.schemas import record, ref, whole
from hexsolve.formats.spelling import folded
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell as Cell
from hexsolve.game.hexes import cell_name as cell_name
from hexsolve.game.puzzles import Goal, Puzzle
from hexsolve.game.rules import Game as Game
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import COLOURS, Colour, Json, Supply
from hexsolve.game.tiles import LETTER as LETTER
from hexsolve.game.tiles import Hexagon as Hexagon
from hexsolve.game.tiles import Tile as Tile
from hexsolve.game.tiles import is_solid as is_solid
from hexsolve.game.wording import cells_named as cells_named
from hexsolve.game.wording import counted
from hexsolve.game.wording import listed as listed
from hexsolve.puzzles.check import broken_rules as broken_rules
from hexsolve.puzzles.kind import Problem, PuzzleKind, Solution, Solver, View
from hexsolve.puzzles.kind import Ruling as Ruling
from hexsolve.support.budget import Budget as Budget
from hexsolve.support.errors import BadFile as BadFile
from hexsolve.support.language import Say
from hexsolve.support.limits import MAX_HEXAGONS
from hexsolve.support.limits import MAX_SPAN as MAX_SPAN
from hexsolve.support.limits import MAX_TRAY as MAX_TRAY


@dataclass(frozen=True)
class Complete(Puzzle):
    """Lay the whole tray, anywhere, so as to reach the goal."""

    kind = "complete"

    board: Board
    tray: Supply
    goal: Goal

    def _given_json(self) -> Json:
        return {
            "board": [tile.to_json() for tile in self.board.tiles],
            "tray": self.tray.to_json(),
            "goal": self.goal.to_json(),
        }


def _goal_colour(field: Field) -> Colour | None:
    if isinstance(field.value, str) and folded(field.value) == "any":
        return None
    return parts.colour(field)


def _goal(field: Field) -> Goal:
    readers: Readers = {
        "colour": _goal_colour,
        "hexagons": lambda number: number.integer(0, MAX_HEXAGONS, "a count"),
    }
    return Goal(**field.record("a goal", readers, readers))


_GOAL_SCHEMA = record(
    "How many new hexagons to make.",
    ["colour", "hexagons"],
    colour={"enum": [*COLOURS, "any"]},
    hexagons=whole(0, MAX_HEXAGONS),
)


class CompleteKind(PuzzleKind[Complete]):
    name = Complete.kind
    about = "Lay the whole tray so as to reach the goal."
    keys = {
        "board": Key(parts.whole_board, ref("tiles")),
        "tray": Key(read_tray, ref("tray")),
        "goal": Key(_goal, _GOAL_SCHEMA),
    }
    compiled = True

    @property
    def solver(self) -> Solver[Complete]:
        from hexsolve.puzzles.kinds.complete import solver

        return solver

    def read(self, field: Field, found: dict[str, Any]) -> Complete:
        puzzle = Complete(**found)
        if not puzzle.board:
            raise field.at("board").fault("a complete puzzle needs at least one tile on the table")
        check_size(field, puzzle)
        return puzzle

    def problems(self, puzzle: Complete, tiles: Solution, board: Board) -> Iterator[Problem]:
        pieces = board.pieces()
        for piece in pieces[1:]:
            message = (
                f"the table is in {len(pieces)} pieces, "
                f"and this one of {counted(len(piece), 'tile')} is not joined to the first"
            )
            yield Problem("pieces", message, piece[0])
        colour, wanted = puzzle.goal
        laid = board.tiles[len(puzzle.board) :]
        new = {hexagon for tile in laid for hexagon in board.completed_by(tile)}
        made = sum(colour in (None, hexagon.colour) for hexagon in new)
        if made < wanted:
            noun = f"new {colour} hexagon" if colour else "new hexagon"
            message = f"{counted(made, noun)}, {wanted - made} short of the {wanted} asked"
            yield Problem("goal", message)

    def image(self, puzzle: Complete, symmetry: Symmetry) -> str:
        colour = symmetry.colour(puzzle.goal.colour) if puzzle.goal.colour else "any"
        return f"{list(symmetry.supply(puzzle.tray))} {colour} {puzzle.goal.hexagons}"

    def view(self, puzzle: Complete) -> View:
        return View(goal=puzzle.goal)

    def task(self, puzzle: Complete, say: Say) -> str:
        goal = say(f"new.{puzzle.goal.colour or 'any'}", n=puzzle.goal.hexagons)
        return say("task.complete", n=puzzle.tray.total, goal=goal)

    def typed_task(self, puzzle: Complete) -> str:
        shade, count = puzzle.goal
        goal = counted(count, f"new {shade} hexagon" if shade else "new hexagon")
        return f"Lay every tray tile to make {goal}{'' if shade else ' of any colour'}."


KIND = CompleteKind()
