"""What each kind of puzzle offers: one module, with the five functions of `PuzzleKind`.

Everything else is written once, on top of those: ids, packs, parallel jobs, the audit and hints.
The callers put every solution through the checker, so a kind need not.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import PUZZLE_KINDS, Difficulty, Puzzle
from hexsolve.game.tiles import Hexagon, Json, Tile
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest

GRADER = 1
"""The version of the grading rules. Raise it whenever any kind would grade a puzzle differently."""

Solution = tuple[Tile, ...]
P = TypeVar("P", bound=Puzzle)


class Sizes(NamedTuple):
    """The sizes at which puzzles of one difficulty can be made."""

    possible: range
    usual: Sequence[int]
    """When no size is asked for, each puzzle draws one of these."""
    reason: str
    """Why no other is possible, as a clause: "one tile leaves no cases to split"."""
    patience: int = 2000
    """How many attempts in a row may fail before the request is given up."""


class Solutions(NamedTuple):
    """`exhausted` means proved: there is no solution but those `found`."""

    found: tuple[Solution, ...]
    exhausted: bool


class Step(NamedTuple):
    """One step of an explanation: whole sentences, and the tile that they let you lay, if any.

    `technique` is a short fixed code. `cells` and `hexagon` are what the reason rests on.
    """

    technique: str
    message: str
    tile: Tile | None = None
    cells: tuple[Cell, ...] = ()
    hexagon: Hexagon | None = None

    def to_json(self) -> Json:
        return self._asdict() | {
            "tile": None if self.tile is None else self.tile.to_json(),
            "cells": [list(cell) for cell in self.cells],
            "hexagon": None if self.hexagon is None else self.hexagon.to_json(),
        }


class Problem(NamedTuple):
    """One fault in an answer or a pack. `message` is a clause that does not repeat `at`.

    `tiles` is the evidence, if any: a second solution, or the reply that refutes a move.
    """

    code: str
    message: str
    at: Cell | None = None
    tiles: tuple[Tile, ...] = ()

    def to_json(self) -> Json:
        at = None if self.at is None else list(self.at)
        evidence = {"tiles": [tile.to_json() for tile in self.tiles]} if self.tiles else {}
        return {"code": self.code, "message": self.message, "at": at} | evidence


class PuzzleKind(Protocol[P]):
    """The module `hexsolve.puzzles.<kind>`."""

    def sizes(self, difficulty: Difficulty, /) -> Sizes:
        """A size counts tray tiles, or the tiles left in a game."""

    def attempt(self, rng: Random, difficulty: Difficulty, size: int, /) -> P | None:
        """One short try at a puzzle that is proved unique and that `grade` calls `difficulty`.

        It comes with its `solution`; the caller adds `id` and `difficulty`. The result depends on
        the arguments alone, never on a clock or on earlier calls.
        """

    def solutions(self, puzzle: P, limit: int, budget: Budget, /) -> Solutions:
        """Up to `limit` solutions, ignoring a stored one; fewer if the budget runs out."""

    def grade(self, puzzle: P, solution: Solution, budget: Budget, /) -> Difficulty | None:
        """The grade of a puzzle whose only solution is `solution`; None if the budget runs out.

        Turning, mirroring or recolouring a puzzle leaves its grade alone.
        """

    def explain(
        self, puzzle: P, solution: Solution, laid: Solution, budget: Budget, /
    ) -> list[Step]:
        """The steps from `laid`, a part of `solution`, to the whole, laying each other tile once.

        A hint is the steps up to the first tile. A hand-written puzzle may have other solutions,
        and the budget may run out: a tile that is not proved is then offered as a choice.
        """


@cache
def kind_named(name: str) -> PuzzleKind[Any]:
    """Kinds are imported on demand, as some of them load a solver."""
    if name not in PUZZLE_KINDS:
        raise BadRequest(f"there are no {name!r} puzzles: the kinds are {', '.join(PUZZLE_KINDS)}")
    return cast("PuzzleKind[Any]", import_module(f"hexsolve.puzzles.{name}"))
