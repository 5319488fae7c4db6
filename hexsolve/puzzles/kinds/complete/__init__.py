"""Complete puzzles: lay a whole tray, anywhere, so as to make the most hexagons."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.schemas import record, ref, whole
from hexsolve.formats.packs.packs import Key, Readers, check_size, read_tray
from hexsolve.formats.text.spelling import folded
from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import COLOURS, Colour, Json, Supply
from hexsolve.game.wording import counted
from hexsolve.puzzles.identity import canonical_form
from hexsolve.puzzles.kind import Likeness, Problem, PuzzleKind, Solution, Solver, View
from hexsolve.support.language import Say
from hexsolve.support.limits import MAX_HEXAGONS
from hexsolve.support.phrases import keyed

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout
    from hexsolve.model.solver import Solver as SatSolver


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
    modelled = True

    @property
    def solver(self) -> Solver[Complete]:
        from hexsolve.puzzles.kinds.complete import solver

        return solver

    def model(self, puzzle: Complete, solver: SatSolver | None = None) -> Layout | None:
        from hexsolve.puzzles.kinds.complete.model import complete_model

        return complete_model(puzzle, solver)

    def likeness(self, puzzle: Complete) -> Likeness:
        tray, (colour, hexagons), no_goal = puzzle.tray, puzzle.goal, Goal(None, 0)
        return Likeness(
            frame=canonical_form(replace(puzzle, goal=no_goal)),
            shape=canonical_form(Complete(Board(puzzle.solution or ()), Supply(), no_goal)),
            type=(tray.total, tray.total > tray.multicolour, colour is None, hexagons),
        )

    def read(self, field: Field, found: dict[str, Any]) -> Complete:
        puzzle = Complete(**found)
        if not puzzle.board:
            raise field.at("board").fault("a complete puzzle needs at least one tile on the table")
        check_size(field, puzzle)
        return puzzle

    def problems(self, puzzle: Complete, tiles: Solution, board: Board) -> Iterator[Problem]:
        pieces = board.pieces()
        for piece in pieces[1:]:
            tiles_there = keyed("complete.tiles", n=len(piece))
            message = keyed("complete.problem.pieces", pieces=len(pieces), tiles=tiles_there)
            yield Problem("pieces", message, piece[0])
        colour, wanted = puzzle.goal
        laid = board.tiles[len(puzzle.board) :]
        new = {hexagon for tile in laid for hexagon in board.completed_by(tile)}
        made = sum(colour in (None, hexagon.colour) for hexagon in new)
        if made < wanted:
            hexagons = keyed(f"new.{colour}" if colour else "complete.new.any", n=made)
            message = keyed(
                "complete.problem.goal", made=hexagons, short=wanted - made, goal=wanted
            )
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
