"""Block puzzles: a threat from sensible play, and the one move that stops it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hexsolve.formats import parts
from hexsolve.formats.fields import Field
from hexsolve.formats.fields import refuse as refuse
from hexsolve.formats.games import read_game as read_game
from hexsolve.formats.packs import Key
from hexsolve.formats.packs import Readers as Readers
from hexsolve.formats.packs import check_size as check_size
from hexsolve.formats.packs import read_tray as read_tray
from hexsolve.formats.schemas import array as array
from hexsolve.formats.schemas import record as record
from hexsolve.formats.schemas import ref
from hexsolve.formats.schemas import whole as whole
from hexsolve.formats.spelling import folded as folded
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell as Cell
from hexsolve.game.hexes import cell_name as cell_name
from hexsolve.game.puzzles import Goal as Goal
from hexsolve.game.puzzles import Puzzle as Puzzle
from hexsolve.game.rules import Game as Game
from hexsolve.game.symmetry import Symmetry as Symmetry
from hexsolve.game.tiles import COLOURS as COLOURS
from hexsolve.game.tiles import LETTER as LETTER
from hexsolve.game.tiles import Colour as Colour
from hexsolve.game.tiles import Hexagon, Json, Tile
from hexsolve.game.tiles import Supply as Supply
from hexsolve.game.tiles import is_solid as is_solid
from hexsolve.game.wording import cells_named as cells_named
from hexsolve.game.wording import counted as counted
from hexsolve.game.wording import listed as listed
from hexsolve.puzzles.check import broken_rules as broken_rules
from hexsolve.puzzles.kind import Problem, Ruling, Solution, Solver, View
from hexsolve.puzzles.kind import PuzzleKind as PuzzleKind
from hexsolve.puzzles.one_move import MoveKind, MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadFile as BadFile
from hexsolve.support.language import Say
from hexsolve.support.limits import MAX_HEXAGONS as MAX_HEXAGONS
from hexsolve.support.limits import MAX_SPAN as MAX_SPAN
from hexsolve.support.limits import MAX_TRAY as MAX_TRAY


@dataclass(frozen=True)
class Block(MovePuzzle):
    """Play the only move that blocks the threat."""

    kind = "block"

    threat: Hexagon

    def _given_json(self) -> Json:
        return super()._given_json() | {"threat": self.threat.to_json()}


def scoring_replies(puzzle: Block, board: Board) -> list[Tile]:
    """The rival's moves on `board` that complete the threatened hexagon.

    Such a tile touches two sides of the rival's own colour, so if it fits it is legal.
    """
    hand = puzzle.game.hand(puzzle.threat.colour)
    cells = [cell for cell in puzzle.threat.cells if cell not in board]
    tiles = [Tile(cell, face) for cell in cells for face in board.fits(cell) if hand.holds(face)]
    return [tile for tile in tiles if puzzle.threat in board.completed_by(tile)]


class BlockKind(MoveKind[Block]):
    name = Block.kind
    about = "Block the threat."
    keys = MoveKind.keys | {"threat": Key(parts.hexagon, ref("hexagon"))}

    @property
    def solver(self) -> Solver[Block]:
        from hexsolve.puzzles.kinds.block import solver

        return solver

    def read(self, field: Field, found: dict[str, Any]) -> Block:
        puzzle = Block(**found)
        game, threat = puzzle.game, puzzle.threat
        if threat.colour == game.to_move or threat.colour not in game.players:
            cause = f"it is {game.to_move}'s move, and {threat.colour} is not a rival"
        elif not scoring_replies(puzzle, game.board):
            cause = f"{threat.colour} cannot complete the hexagon at {threat} with one move"
        else:
            return puzzle
        raise field.at("threat").fault(f"this is not a threat: {cause}")

    def problems(self, puzzle: Block, tiles: Solution, board: Board) -> Iterator[Problem]:
        rival = puzzle.threat.colour
        if illegal := list(super().problems(puzzle, tiles, board)):
            yield from illegal
        elif (at := tiles[0].at) in puzzle.threat.cells:
            message = f"a tile in this cell completes {rival}'s hexagon: block from next door"
            yield Problem("threat", message, at)
        elif replies := scoring_replies(puzzle, board):
            message = f"{rival} can still complete the hexagon, with {replies[0]}"
            yield Problem("threat", message, at, (replies[0],))

    def view(self, puzzle: Block) -> View:
        return View(threats=(puzzle.threat,), game=puzzle.game)

    def typed_task(self, puzzle: Block) -> str:
        threat = puzzle.threat
        return f"Find the one move that blocks the {threat.colour} hexagon at {threat}."

    def rulings(self, puzzle: Block, budget: Budget, say: Say) -> dict[Tile, Ruling]:
        def ruling(move: Tile) -> Ruling:
            rival = say(f"player.{puzzle.threat.colour}")
            if move.at in puzzle.threat.cells:
                return Ruling("bad", say("wrong.gift", rival=rival))
            if replies := scoring_replies(puzzle, puzzle.board.with_tiles([move])):
                return Ruling("bad", say("wrong.block", rival=rival), replies[0])
            return Ruling("good", say("solved"))

        return {move: ruling(move) for move in puzzle.game.legal_moves()}


KIND = BlockKind()
