"""The `Solver` of block puzzles.

The grade counts the things that hide the block: none for easy, up to all three for expert.
"""

from functools import partial
from random import Random
from typing import NamedTuple

from hexsolve.analysis.greedy import casual_position
from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.lessons import numbered_cell, shaded_cells
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.ratings import grade_of, rating
from hexsolve.game.rules import Game
from hexsolve.game.steps import Sketch, Step
from hexsolve.game.threats import move_effects, move_scores, threats
from hexsolve.game.tiles import BOX, KIND_OF, Supply, Tile
from hexsolve.game.wording import kind_words, player_name
from hexsolve.puzzles.kind import Sizes, Solution, Solutions
from hexsolve.puzzles.kinds.block import Block, scoring_replies
from hexsolve.puzzles.one_move import LAST_MOVES, WAYS, can_be_dealt, played_on
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled
from hexsolve.support.phrases import capitalised, keyed, listing, pointing

FEWEST_MOVES = 8
CROWD = 3
"""This many other moves beside the threatened cell make the block hard to pick out."""
THREE_PLAYER_SHARE = 0.25
PATIENCE = 1000
MOST_LEFT = 47
_FEWEST_LEFT = {"easy": 2, "medium": 2, "hard": 3, "expert": 6}
DECOY_EFFORT = 8
_TYPICAL_EFFORT = {"easy": 30, "medium": 40, "hard": 50, "expert": 60}
_USUAL = {
    "easy": range(32, 44),
    "medium": range(26, 40),
    "hard": range(18, 34),
    "expert": range(12, 28),
}


class Veils(NamedTuple):
    """What hides a block."""

    crowd: bool
    """Several other moves go beside the threatened cell and fail."""
    hand: bool
    """A tile still fits after the block: it works because the rival does not hold one."""
    distraction: bool
    """Another move scores more, another threat is open, or there are two cells to block from."""


def sizes(difficulty: Difficulty) -> Sizes:
    fewest = _FEWEST_LEFT[difficulty]
    reason = (
        f"with fewer than {fewest} tiles left the mover has too little choice, "
        f"and with more than {MOST_LEFT} the game has hardly begun"
    )
    return Sizes(range(fewest, MOST_LEFT + 1), _USUAL[difficulty], reason, PATIENCE)


def attempt(rng: Random, difficulty: Difficulty, size: int, box: Supply = BOX) -> Block | None:
    players = 3 if rng.random() < THREE_PLAYER_SHARE else 2
    if not can_be_dealt(size, box, players):
        return None
    start = casual_position(rng, size + LAST_MOVES, players, box)
    for game in played_on(start, partial(_sensible, rng)):
        for threat in threats(game):
            if len(threat.blocks) == 1 and len(game.legal_moves()) >= FEWEST_MOVES:
                puzzle = Block(game.position(game.to_move), threat.hexagon, solution=threat.blocks)
                if grade_of(rate(puzzle, threat.blocks, Budget())) == difficulty:
                    return puzzle
    return None


def _sensible(rng: Random, game: Game) -> list[Tile]:
    """Some of the moves that score all that they can, and then block."""
    ranks = {effect.tile: (effect.scores, effect.blocks) for effect in move_effects(game)}
    top = max(ranks.values())
    return shuffled(rng, [tile for tile, rank in ranks.items() if rank == top])[:WAYS]


def solutions(puzzle: Block, limit: int, budget: Budget) -> Solutions:
    blocks = [
        (move,)
        for threat in threats(puzzle.game)
        if threat.hexagon == puzzle.threat
        for move in threat.blocks
    ]
    return Solutions(tuple(blocks[:limit]), len(blocks) <= limit)


def rate(puzzle: Block, solution: Solution, budget: Budget) -> int:
    """The effort is the moves to look through, and above all those beside the threat."""
    difficulty = DIFFICULTIES[sum(veils(puzzle, solution[0]))]
    effort = len(puzzle.game.legal_moves()) + DECOY_EFFORT * len(moves_beside(puzzle))
    return rating(difficulty, effort, _TYPICAL_EFFORT[difficulty])


def veils(puzzle: Block, block: Tile) -> Veils:
    decoys = [move for move in moves_beside(puzzle) if move != block]
    scores = move_scores(puzzle.game)
    return Veils(
        crowd=len(decoys) >= CROWD,
        hand=bool(puzzle.board.with_tiles([block]).fits(_last_cell(puzzle))),
        distraction=max(scores.values()) > scores[block]
        or len(threats(puzzle.game)) > 1
        or any(decoy.at != block.at for decoy in decoys),
    )


def _last_cell(puzzle: Block) -> Cell:
    return next(cell for cell in puzzle.threat.cells if cell not in puzzle.board)


def moves_beside(puzzle: Block) -> list[Tile]:
    beside = neighbours(_last_cell(puzzle))
    return [move for move in puzzle.game.legal_moves() if move.at in beside]


def explain(puzzle: Block, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    if laid:
        return []
    steps = [_threat(puzzle)]
    for move in moves_beside(puzzle):
        if replies := scoring_replies(puzzle, puzzle.board.with_tile(move)):
            steps.append(_decoy(puzzle, move, replies[0]))
    return [*steps, _block(puzzle, solution[0], tuple(range(1, len(steps) + 1)))]


def _threat(puzzle: Block) -> Step:
    game, cell, moves = puzzle.game, _last_cell(puzzle), moves_beside(puzzle)
    assert game.to_move
    replies = scoring_replies(puzzle, puzzle.board)
    places = tuple(dict.fromkeys(move.at for move in moves))
    faces = listing([reply.face for reply in replies], "or")
    message = keyed(
        "block.threat",
        rival=capitalised(player_name(puzzle.threat.colour)),
        faces=pointing(faces, keyed("block.replies", n=len(replies))),
        cell=numbered_cell(cell, 1),
        player=player_name(game.to_move),
        n=len(moves),
        places=shaded_cells(places),
    )
    return Step(
        "threat",
        message,
        cells=(cell, *places),
        hexagon=puzzle.threat,
        look=keyed("block.look", cells=shaded_cells(places)),
        sketch=Sketch(shaded=places, numbered=(cell,), pale=tuple(replies)),
        rules_out=tuple(move for move in game.legal_moves() if move not in moves),
    )


def _decoy(puzzle: Block, move: Tile, reply: Tile) -> Step:
    message = keyed(
        "block.decoy",
        move=pointing(move, keyed("step.pale_in", n=2)),
        rival=player_name(puzzle.threat.colour),
        reply=pointing(reply.face, keyed("step.pale_in", n=1)),
    )
    return Step(
        "decoy",
        message,
        cells=(move.at,),
        hexagon=puzzle.threat,
        sketch=Sketch(numbered=(reply.at, move.at), pale=(reply, move)),
        rules_out=(move,),
        because=(1,),
    )


def _block(puzzle: Block, block: Tile, because: tuple[int, ...]) -> Step:
    cell = _last_cell(puzzle)
    kinds = dict.fromkeys(KIND_OF[face] for face in puzzle.board.with_tiles([block]).fits(cell))
    reason = keyed(
        "block.hand" if kinds else "block.dead",
        at=shaded_cells([block.at]),
        cell=numbered_cell(cell, 1),
        sorts=listing(map(kind_words, kinds), "or"),
        rival=player_name(puzzle.threat.colour),
    )
    sketch = Sketch(shaded=(block.at,), numbered=(cell,))
    return Step.laying(
        "block", reason, block, (cell,), puzzle.threat, sketch=sketch, because=because
    )
