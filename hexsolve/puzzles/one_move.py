"""What the kinds share whose puzzle is a game position and whose answer is one move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.games import read_game
from hexsolve.formats.json.schemas import ref
from hexsolve.formats.packs.packs import Key
from hexsolve.game.board import Board
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.rules import Game
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import LETTER, Colour, Json, Supply, is_solid
from hexsolve.game.wording import colour_name, player_name
from hexsolve.puzzles.kind import Problem, PuzzleKind, Solution, View
from hexsolve.support.phrases import phrase, plural


@dataclass(frozen=True)
class MovePuzzle(Puzzle):
    game: Game

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def mover(self) -> Colour:
        return self.game.to_move or self.game.players[0]

    @property
    def tray(self) -> Supply:
        """The mover's hand."""
        return self.game.hand(self.game.to_move) if self.game.to_move else Supply()

    def _given_json(self) -> Json:
        return {"game": self.game.to_json()}


M = TypeVar("M", bound=MovePuzzle)


def _unfinished_game(field: Field) -> Game:
    game = read_game(field)
    if game.over:
        raise field.fault(phrase("the game is over, so there is no move to find"))
    return game


class MoveKind(PuzzleKind[M]):
    keys = {"game": Key(_unfinished_game, ref("game"))}

    def problems(self, puzzle: M, tiles: Solution, board: Board) -> Iterator[Problem]:
        """Why `tiles` are no legal move, though they are held, lie in empty cells and match."""
        mover = puzzle.game.to_move
        if len(tiles) != 1 or mover is None:
            code = "tray" if tiles else "empty"
            message = plural(
                "the answer is one move, not {n} tile",
                "the answer is one move, not {n} tiles",
                len(tiles),
            )
            yield Problem(code, message)
        elif not puzzle.board and is_solid(tiles[0].face):
            yield Problem("face", phrase("the first tile must be multicolour"), tiles[0].at)
        elif puzzle.board and tiles[0].at not in puzzle.board.frontier:
            yield Problem("pieces", phrase("the tile touches no other"), tiles[0].at)
        elif puzzle.board and LETTER[mover] not in puzzle.board.needs(tiles[0].at):
            message = phrase(
                "it is {player}'s move, but none of the tile's touching sides is {colour}",
                player=player_name(mover),
                colour=colour_name(mover),
            )
            yield Problem("colour", message, tiles[0].at)

    def image(self, puzzle: M, symmetry: Symmetry) -> str:
        game = puzzle.game
        first = game.seat(game.to_move) if game.to_move else 0
        seats = [
            (symmetry.colour(colour), list(symmetry.supply(game.hand(colour))))
            for colour in game.players[first:] + game.players[:first]
        ]
        threat = [part for each in self.view(puzzle).threats for part in symmetry.hexagon(each)]
        return f"{seats} {tuple(threat)}"

    def view(self, puzzle: M) -> View:
        return View(game=puzzle.game)

    def rules(self) -> list[tuple[str, str]]:
        turns = phrase(
            "Each player has a colour and takes turns to lay one of their own tiles. At least one "
            "of its touching sides must have that player’s colour. A player who cannot move "
            "passes, and the game ends when nobody can move."
        )
        return [(phrase("Puzzles from a game"), turns), *super().rules()]
