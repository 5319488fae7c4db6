"""Complete puzzles: lay a whole tray, anywhere, so as to make the most hexagons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.schemas import record, ref, whole
from hexsolve.formats.packs.packs import Key, Readers, check_size, read_tray
from hexsolve.formats.text.spelling import folded
from hexsolve.game.board import Board
from hexsolve.game.goals import Goal, Part
from hexsolve.game.puzzles import Difficulty
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import COLOURS, Colour, Supply
from hexsolve.puzzles.identity import canonical_form
from hexsolve.puzzles.kind import (
    Idea,
    Likeness,
    Maker,
    Problem,
    PuzzleKind,
    PuzzleSolver,
    Solution,
    Theme,
    View,
)
from hexsolve.puzzles.kinds.complete.ideas import ideas
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.support.limits import MAX_HEXAGONS
from hexsolve.support.phrases import listing, phrase, phrase_in, plural

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout
    from hexsolve.model.solver import Solver as SatSolver


def _goal_colour(field: Field) -> Colour | None:
    if isinstance(field.value, str) and folded(field.value) == "any":
        return None
    return parts.colour(field)


def _count(field: Field) -> int:
    return field.integer(0, MAX_HEXAGONS, phrase("a count"))


def _by_colours(field: Field) -> Goal:
    counts: dict[Any, int] = field.record(phrase("the colours"), dict.fromkeys(COLOURS, _count))
    if not 0 < sum(counts.values()) <= MAX_HEXAGONS:
        raise field.fault(phrase("ask for 1 to {most} hexagons in all", most=MAX_HEXAGONS))
    return Goal.by_colours(counts)


def _goal(field: Field) -> Goal:
    readers: Readers = {"colour": _goal_colour, "hexagons": _count, "colours": _by_colours}
    required = [] if field.find("colours") else ["colour", "hexagons"]
    found = field.record(phrase("a goal"), readers, required)
    if "colours" not in found:
        return Goal(**found)
    goal: Goal = found["colours"]
    if found.get("colour") not in (None, goal.colour):
        raise field.at("colour").fault(phrase('beside "colours", write "any" or leave this out'))
    if found.get("hexagons", goal.hexagons) != goal.hexagons:
        message = phrase(
            'the "colours" add up to {n}: write that or leave this out', n=goal.hexagons
        )
        raise field.at("hexagons").fault(message)
    return goal


_GOAL_SCHEMA = record(
    "How many new hexagons to make.",
    [],
    colour={"enum": [*COLOURS, "any"]},
    hexagons=whole(0, MAX_HEXAGONS),
    colours=record(
        "At least so many of each colour.", [], **dict.fromkeys(COLOURS, whole(0, MAX_HEXAGONS))
    ),
) | {"anyOf": [{"required": ["colour", "hexagons"]}, {"required": ["colours"]}]}


def new_hexagons(parts: Iterable[Part]) -> str:
    """Name a goal, as in "1 new red hexagon and 2 new blue hexagons"."""
    return listing(_new_hexagons(colour, count) for colour, count in parts)


def _new_hexagons(colour: Colour | None, n: int) -> str:
    match colour:
        case "red":
            return plural("{n} new red hexagon", "{n} new red hexagons", n)
        case "white":
            return plural("{n} new white hexagon", "{n} new white hexagons", n)
        case "blue":
            return plural("{n} new blue hexagon", "{n} new blue hexagons", n)
    return plural("{n} new hexagon of any colour", "{n} new hexagons of any colours", n)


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
    def solver(self) -> PuzzleSolver[Complete]:
        from hexsolve.puzzles.kinds.complete import solver

        return solver

    def model(self, puzzle: Complete, solver: SatSolver | None = None) -> Layout | None:
        from hexsolve.puzzles.kinds.complete.model import complete_model

        return complete_model(puzzle, solver)

    def likeness(self, puzzle: Complete) -> Likeness:
        from hexsolve.puzzles.kinds.complete.grading import idea_of

        tray, goal, no_goal = puzzle.tray, puzzle.goal, Goal(None, 0)
        sort = "by colours" if goal.colours else "one colour" if goal.colour else "any"
        split = tuple(sorted(count for _, count in goal.parts))
        return Likeness(
            frame=canonical_form(replace(puzzle, goal=no_goal)),
            shape=canonical_form(Complete(Board(puzzle.solution or ()), Supply(), no_goal)),
            type=(tray.total, tray.total > tray.multicolour, sort, split),
            idea=puzzle.idea or idea_of(puzzle),
        )

    def read(self, field: Field, found: dict[str, Any]) -> Complete:
        puzzle = Complete(**found)
        if not puzzle.board:
            message = phrase("a complete puzzle needs at least one tile on the table")
            raise field.at("board").fault(message)
        check_size(field, puzzle)
        return puzzle

    def problems(self, puzzle: Complete, tiles: Solution, board: Board) -> Iterator[Problem]:
        pieces = board.pieces()
        for piece in pieces[1:]:
            message = plural(
                "the table is in {pieces} pieces, and this one of {n} tile is not joined to the "
                "first",
                "the table is in {pieces} pieces, and this one of {n} tiles is not joined to the "
                "first",
                len(piece),
                pieces=len(pieces),
            )
            yield Problem("pieces", message, piece[0])
        laid = board.tiles[len(puzzle.board) :]
        new = {hexagon for tile in laid for hexagon in board.completed_by(tile)}
        asked = dict(puzzle.goal.parts)
        for colour, short in puzzle.goal.missing(new):
            n = asked[colour] - short
            made = plural("{n} new hexagon", "{n} new hexagons", n)
            message = phrase(
                "{made}, {short} short of the {goal} asked",
                made=_new_hexagons(colour, n) if colour else made,
                short=short,
                goal=asked[colour],
            )
            yield Problem("goal", message)

    def rest(self, puzzle: Complete, laid: Solution) -> Complete:
        return puzzle.after(laid)

    def giving(self, puzzle: Complete, tiles: Solution) -> Complete | None:
        rest = puzzle.after(tiles)
        return rest if rest.goal.hexagons and len(rest.board.pieces()) == 1 else None

    def image(self, puzzle: Complete, symmetry: Symmetry) -> str:
        parts = puzzle.goal.under(symmetry).parts
        goal = " ".join(f"{colour or 'any'} {count}" for colour, count in parts)
        return f"{list(symmetry.supply(puzzle.tray))} {goal}"

    def view(self, puzzle: Complete) -> View:
        return View(goal=puzzle.goal)

    def ideas(self) -> dict[str, Idea]:
        return ideas()

    def makers(self, difficulty: Difficulty, theme: Theme) -> Sequence[Maker]:
        from hexsolve.puzzles.kinds.complete.maker import makers

        return makers(difficulty, theme.idea)

    def title(self) -> str:
        return phrase("Complete the hexagons")

    def word(self) -> str:
        return phrase_in("kind", "complete")

    def rule(self) -> str:
        return phrase(
            "Lay all the tiles you are given, wherever you like, so that the table stays in one "
            "piece. Only new hexagons count towards the goal."
        )

    def task(self, puzzle: Complete) -> str:
        n, goal = puzzle.tray.total, new_hexagons(puzzle.goal.parts)
        return plural(
            "Lay the tile to make {goal}.", "Lay the {n} tiles to make {goal}.", n, goal=goal
        )

    def typed_task(self, puzzle: Complete) -> str:
        return phrase("Lay every tray tile to make {goal}.", goal=new_hexagons(puzzle.goal.parts))


KIND = CompleteKind()
