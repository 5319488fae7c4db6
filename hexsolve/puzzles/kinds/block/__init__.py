"""Block puzzles: a threat from sensible play, and the one move that stops it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.schemas import ref
from hexsolve.formats.packs.packs import Key
from hexsolve.game.board import Board
from hexsolve.game.tiles import Hexagon, Json, Tile
from hexsolve.game.wording import player_name
from hexsolve.puzzles.kind import Problem, Ruling, Solution, Solver, View
from hexsolve.puzzles.one_move import MoveKind, MovePuzzle
from hexsolve.support.budget import Budget
from hexsolve.support.language import Say
from hexsolve.support.phrases import keyed

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout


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
    modelled = True

    @property
    def solver(self) -> Solver[Block]:
        from hexsolve.puzzles.kinds.block import solver

        return solver

    def model(self, puzzle: Block, solver: object = None) -> "Layout":
        from hexsolve.puzzles.kinds.block.model import block_model

        return block_model(puzzle)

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
        rival = player_name(puzzle.threat.colour)
        if illegal := list(super().problems(puzzle, tiles, board)):
            yield from illegal
        elif (at := tiles[0].at) in puzzle.threat.cells:
            message = keyed("problem.gift", rival=rival)
            yield Problem("threat", message, at)
        elif replies := scoring_replies(puzzle, board):
            message = keyed("problem.threat", rival=rival, reply=replies[0])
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
