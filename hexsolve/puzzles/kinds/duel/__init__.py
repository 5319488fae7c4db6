"""Duels: an endgame from sensible play in which exactly one move wins."""

from dataclasses import dataclass
from typing import Any

from hexsolve.formats import parts as parts
from hexsolve.formats.fields import Field
from hexsolve.formats.fields import refuse as refuse
from hexsolve.formats.games import read_game as read_game
from hexsolve.formats.packs import Key as Key
from hexsolve.formats.packs import Readers as Readers
from hexsolve.formats.packs import check_size as check_size
from hexsolve.formats.packs import read_tray as read_tray
from hexsolve.formats.schemas import array as array
from hexsolve.formats.schemas import record as record
from hexsolve.formats.schemas import ref as ref
from hexsolve.formats.schemas import whole as whole
from hexsolve.formats.spelling import folded as folded
from hexsolve.game.board import Board as Board
from hexsolve.game.hexes import Cell as Cell
from hexsolve.game.hexes import cell_name as cell_name
from hexsolve.game.puzzles import Goal as Goal
from hexsolve.game.puzzles import Puzzle as Puzzle
from hexsolve.game.rules import Game as Game
from hexsolve.game.symmetry import Symmetry as Symmetry
from hexsolve.game.tiles import COLOURS as COLOURS
from hexsolve.game.tiles import LETTER as LETTER
from hexsolve.game.tiles import Colour as Colour
from hexsolve.game.tiles import Hexagon as Hexagon
from hexsolve.game.tiles import Json as Json
from hexsolve.game.tiles import Supply as Supply
from hexsolve.game.tiles import Tile
from hexsolve.game.tiles import is_solid as is_solid
from hexsolve.game.wording import cells_named as cells_named
from hexsolve.game.wording import counted as counted
from hexsolve.game.wording import listed as listed
from hexsolve.puzzles.check import broken_rules as broken_rules
from hexsolve.puzzles.kind import Problem, Ruling, Solution, Solver
from hexsolve.puzzles.kind import PuzzleKind as PuzzleKind
from hexsolve.puzzles.kind import View as View
from hexsolve.puzzles.one_move import MoveKind, MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadFile as BadFile
from hexsolve.support.language import Say
from hexsolve.support.limits import MAX_HEXAGONS as MAX_HEXAGONS
from hexsolve.support.limits import MAX_SPAN as MAX_SPAN
from hexsolve.support.limits import MAX_TRAY as MAX_TRAY


@dataclass(frozen=True)
class Duel(MovePuzzle):
    """Play the only move that wins against best play."""

    kind = "duel"


class DuelKind(MoveKind[Duel]):
    name = Duel.kind
    about = "Find the only move that wins."
    compiled = True

    @property
    def solver(self) -> Solver[Duel]:
        from hexsolve.puzzles.kinds.duel import solver

        return solver

    def read(self, field: Field, found: dict[str, Any]) -> Duel:
        return Duel(**found)

    def typed_task(self, puzzle: Duel) -> str:
        return "Find the one move that wins against best play."

    def refute(self, puzzle: Duel, tiles: Solution, budget: Budget) -> Problem | None:
        from hexsolve.puzzles.kinds.duel.solver import judge

        return judge(puzzle, tiles[0], budget)

    def rulings(self, puzzle: Duel, budget: Budget, say: Say) -> dict[Tile, Ruling]:
        from hexsolve.puzzles.kinds.duel.solver import refutations

        refuted = {
            move: Ruling("bad", say(f"wrong.{outcome}" + ".reply" * bool(reply)), reply)
            for move, (outcome, reply, _) in refutations(puzzle, budget).items()
        }
        other = (
            Ruling("hint", say("unsettled")) if budget.timed_out else Ruling("good", say("solved"))
        )
        return dict.fromkeys(puzzle.game.legal_moves(), other) | refuted


KIND = DuelKind()
