"""Block puzzles: a threat from sensible play, and the one move that stops it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field
from hexsolve.formats.json.schemas import ref
from hexsolve.formats.packs.packs import Key
from hexsolve.game.board import Board
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.tiles import Tile
from hexsolve.game.wording import colour_name, player_name, player_title
from hexsolve.puzzles.kind import Idea, Maker, Problem, PuzzleSolver, Ruling, Solution, Theme, View
from hexsolve.puzzles.kinds.block.puzzle import Block, scoring_replies
from hexsolve.puzzles.one_move import MoveKind
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase, phrase_in

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout


class BlockKind(MoveKind[Block]):
    name = Block.kind
    about = "Block the threat."
    keys = MoveKind.keys | {"threat": Key(parts.hexagon, ref("hexagon"))}
    modelled = True

    @property
    def solver(self) -> PuzzleSolver[Block]:
        from hexsolve.puzzles.kinds.block import solver

        return solver

    def makers(self, difficulty: Difficulty, theme: Theme) -> list[Maker]:
        from hexsolve.puzzles.kinds.block.maker import attempt, sizes

        return [Maker(sizes(difficulty), attempt)]

    def ideas(self) -> dict[str, Idea]:
        idea = Idea(
            phrase("Block from next door"),
            phrase("Give the threatened cell a side that none of your rival's tiles can match."),
            DIFFICULTIES,
            phrase(
                "List the rival's tiles that fit the last cell, and find a colour that none shows."
            ),
        )
        return {"block": idea}

    def model(self, puzzle: Block, solver: object = None) -> "Layout":
        from hexsolve.model.moves import blocks_model

        return blocks_model(puzzle.game, [puzzle.threat])

    def read(self, field: Field, found: dict[str, Any]) -> Block:
        puzzle = Block(**found)
        game, threat = puzzle.game, puzzle.threat
        rival = player_name(threat.colour)
        if threat.colour == game.to_move or threat.colour not in game.players:
            message = phrase(
                "this is not a threat: it is {player}'s move, and {rival} is not a rival",
                player=player_name(puzzle.mover),
                rival=rival,
            )
        elif not scoring_replies(puzzle, game.board):
            message = phrase(
                "this is not a threat: {rival} cannot complete the hexagon at {cells} "
                "with one move",
                rival=rival,
                cells=threat,
            )
        else:
            return puzzle
        raise field.at("threat").fault(message)

    def problems(self, puzzle: Block, tiles: Solution, board: Board) -> Iterator[Problem]:
        rival = player_name(puzzle.threat.colour)
        if illegal := list(super().problems(puzzle, tiles, board)):
            yield from illegal
        elif (at := tiles[0].at) in puzzle.threat.cells:
            message = phrase(
                "a tile in this cell completes {rival}'s hexagon: block from next door", rival=rival
            )
            yield Problem("threat", message, at)
        elif replies := scoring_replies(puzzle, board):
            message = phrase(
                "{rival} can still complete the hexagon, with {reply}",
                rival=rival,
                reply=replies[0],
            )
            yield Problem("threat", message, at, (replies[0],))

    def view(self, puzzle: Block) -> View:
        return View(threats=(puzzle.threat,), game=puzzle.game)

    def word(self) -> str:
        return phrase_in("kind", "block")

    def title(self) -> str:
        return phrase("Find the block")

    def rule(self) -> str:
        return phrase(
            "Your rival is one tile away from the hexagon marked “!”. Filling its last cell would "
            "finish it for them. Lay a tile next to that cell instead, so that none of their "
            "tiles fits there."
        )

    def task(self, puzzle: Block) -> str:
        return phrase(
            "You are {player}. Lay one tile so that {rival} cannot finish the hexagon marked “!”.",
            player=player_title(puzzle.mover),
            rival=player_title(puzzle.threat.colour),
        )

    def typed_task(self, puzzle: Block) -> str:
        return phrase(
            "Find the one move that blocks the {colour} hexagon at {cells}.",
            colour=colour_name(puzzle.threat.colour),
            cells=puzzle.threat,
        )

    def rulings(self, puzzle: Block, budget: Budget) -> dict[Tile, Ruling]:
        rival = player_title(puzzle.threat.colour)
        gift = phrase("That finishes the hexagon for {rival}! Block from next door.", rival=rival)
        still_open = phrase(
            "{rival} can still finish the hexagon, with the small tile shown.", rival=rival
        )

        def ruling(move: Tile) -> Ruling:
            if move.at in puzzle.threat.cells:
                return Ruling("bad", gift)
            if replies := scoring_replies(puzzle, puzzle.board.with_tiles([move])):
                return Ruling("bad", still_open, replies[0])
            return Ruling("good", phrase("Well done, you solved it!"))

        return {move: ruling(move) for move in puzzle.game.legal_moves()}


KIND = BlockKind()
