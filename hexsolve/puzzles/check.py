"""The checker: is this an answer to that puzzle?

It judges by the rules code alone and never looks at a stored solution, so every valid answer
passes, in any order. Only a duel needs more: a search for the reply that refutes the move.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Literal

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Block, Complete, Duel, Fill, Pack, Puzzle, given_puzzle
from hexsolve.game.tiles import (
    KIND_OF,
    KINDS,
    LETTER,
    Hexagon,
    Json,
    Supply,
    Tile,
    TileLike,
    face_fault,
    is_solid,
    kind_name,
)
from hexsolve.game.wording import cells_named, counted
from hexsolve.puzzles.kind import Problem, Solution
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

DEFAULT_SECONDS = 20.0
"""How long one puzzle may take before it is called unknown, unless a time limit says otherwise."""

UNKNOWN = "unknown"
OUT_OF_TIME = Problem(UNKNOWN, "not settled within the time limit")


@dataclass(frozen=True)
class Verdict:
    """What was found wrong with an answer, or with an audited puzzle. It is true when `ok`."""

    id: str
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def timed_out(self) -> bool:
        return any(problem.code == UNKNOWN for problem in self.problems)

    @property
    def status(self) -> Literal["ok", "wrong", "unknown"]:
        if any(problem.code != UNKNOWN for problem in self.problems):
            return "wrong"
        return "unknown" if self.problems else "ok"

    def __bool__(self) -> bool:
        return self.ok

    def to_json(self) -> Json:
        problems = [problem.to_json() for problem in self.problems]
        document = {"id": self.id, "ok": self.ok, "status": self.status, "problems": problems}
        return document | ({"timed_out": True} if self.timed_out else {})


def check(
    puzzle: Puzzle | Pack, tiles: Iterable[TileLike], *, time_limit: float | None = None
) -> Verdict:
    """Judge an answer. Only a duel takes time enough to need `time_limit`."""
    return judge(given_puzzle(puzzle), as_tiles(tiles), budget_for(time_limit))


def budget_for(time_limit: float | None) -> Budget:
    return Budget(seconds=DEFAULT_SECONDS if time_limit is None else time_limit)


def as_tiles(tiles: Iterable[TileLike]) -> Solution:
    return tuple(map(Tile.of, tiles))


def judge(puzzle: Puzzle, tiles: Solution, budget: Budget) -> Verdict:
    problems = broken_rules(puzzle, tiles)
    if isinstance(puzzle, Duel) and not problems:
        from hexsolve.puzzles import duel

        if refutation := duel.judge(puzzle, tiles[0], budget):
            problems.append(refutation)
    return Verdict(puzzle.id, tuple(problems))


def confirm(puzzle: Puzzle, solution: Solution) -> None:
    """Let no solver's answer reach a user until the rules code has accepted it."""
    if problems := broken_rules(puzzle, solution):
        raise SolverFault(
            f"the rules reject a solver's answer to the {puzzle.kind} puzzle {puzzle.id!r}: "
            + problems[0].message
        )


def broken_rules(puzzle: Puzzle, tiles: Solution) -> list[Problem]:
    """Every problem that shows without a search."""
    problems, board = _laid_out(puzzle, sorted(tiles))
    if isinstance(puzzle, Block | Duel):
        return problems or list(_move_problems(puzzle, tiles, board))
    if problems or len(tiles) != puzzle.tray.total:  # else the tray was used up exactly
        problems += _left_over(puzzle.tray, tiles)
    if isinstance(puzzle, Fill):
        return [*problems, *_fill_problems(puzzle, tiles, board)]
    return [*problems, *_complete_problems(puzzle, board)]


def misplaced(puzzle: Puzzle, tiles: Sequence[Tile]) -> list[Problem]:
    """The problems that no further tile could mend, in the order in which they arose."""
    return _laid_out(puzzle, tiles)[0]


def _laid_out(puzzle: Puzzle, tiles: Sequence[Tile]) -> tuple[list[Problem], Board]:
    """Lay the tiles one by one, leaving out those that cannot lie on the table at all."""
    problems: list[tuple[int, Problem]] = []
    laid: dict[Cell, int] = {}
    tray = dict(zip(KINDS, puzzle.tray, strict=True))
    outline = puzzle.cells if isinstance(puzzle, Fill) else None
    for turn, (at, face) in enumerate(tiles):
        if (kind := KIND_OF.get(face)) is None:
            message = f"{face!r} is not the face of any tile: {face_fault(face)}"
            problems.append((turn, Problem("face", message, at)))
            continue
        tray[kind] -= 1
        if tray[kind] < 0:
            problems.append((turn, Problem("tray", _not_held(puzzle, tiles[turn]), at)))
        if at in laid or at in puzzle.board:
            other = "another tile of the answer" if at in laid else "a given tile"
            problems.append((turn, Problem("occupied", f"{other} is already in this cell", at)))
        elif outline is not None and at not in outline:
            problems.append((turn, Problem("outside", "this cell is outside the outline", at)))
        else:
            laid[at] = turn
    board = puzzle.board.with_tiles([tiles[turn] for turn in laid.values()])
    for at, turn in laid.items():
        if tiles[turn].face not in board.fits(at):
            sides = [s for s in board.mismatches(tiles[turn]) if laid.get(s.other.at, -1) < turn]
            problems += [(turn, Problem("mismatch", str(side), at)) for side in sides]
    return [problem for _, problem in sorted(problems, key=itemgetter(0))], board


def _not_held(puzzle: Puzzle, tile: Tile) -> str:
    holder = "the tray" if isinstance(puzzle, Complete | Fill) else "the mover's hand"
    if held := puzzle.tray.held(tile.kind):
        return f"one too many: {holder} has only {counted(held, kind_name(tile.kind))}"
    return f"{holder} has no {kind_name(tile.kind)}"


def _left_over(tray: Supply, tiles: Solution) -> Iterator[Problem]:
    if any(tile.face not in KIND_OF for tile in tiles):
        return  # there is no telling which tile was meant
    left = tray.minus(Supply.of(tile.face for tile in tiles))
    for kind, count in zip(KINDS, left, strict=True):
        if count > 0:
            yield Problem("tray", f"{counted(count, kind_name(kind))} left over in the tray")


def _fill_problems(puzzle: Fill, tiles: Solution, board: Board) -> Iterator[Problem]:
    answered = {tile.at for tile in tiles}
    for cell in puzzle.cells:
        if cell not in answered:
            yield Problem("empty", "this cell is still empty", cell)
    for mark in puzzle.marks:
        if board.covering(mark) != len(mark.cells):
            short = [cell for cell in mark.cells if not _covers(board, cell, mark)]
            yield Problem(
                "mark",
                f"the marked {mark.colour} hexagon {mark} is not complete: "
                f"it lacks its {mark.colour} part at {cells_named(short)}",
                short[0],
            )


def _covers(board: Board, cell: Cell, mark: Hexagon) -> bool:
    return cell in board and Board([Tile(cell, board[cell])]).covering(mark) == 1


def _complete_problems(puzzle: Complete, board: Board) -> Iterator[Problem]:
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
        yield Problem("goal", f"{counted(made, noun)}, {wanted - made} short of the {wanted} asked")


def _move_problems(puzzle: Block | Duel, tiles: Solution, board: Board) -> Iterator[Problem]:
    """For tiles that are held, lie in empty cells and match."""
    mover = puzzle.game.to_move
    if len(tiles) != 1 or mover is None:
        code = "tray" if tiles else "empty"
        yield Problem(code, f"the answer is one move, not {counted(len(tiles), 'tile')}")
    elif not puzzle.board and is_solid(tiles[0].face):
        yield Problem("face", "the first tile must be multicolour", tiles[0].at)
    elif puzzle.board and tiles[0].at not in puzzle.board.frontier:
        yield Problem("pieces", "the tile touches no other", tiles[0].at)
    elif puzzle.board and LETTER[mover] not in puzzle.board.needs(tiles[0].at):
        message = f"it is {mover}'s move, but none of the tile's touching sides is {mover}"
        yield Problem("colour", message, tiles[0].at)
    elif isinstance(puzzle, Block):
        yield from _block_problems(puzzle, tiles[0], board)


def _block_problems(puzzle: Block, move: Tile, board: Board) -> Iterator[Problem]:
    rival = puzzle.threat.colour
    if move.at in puzzle.threat.cells:
        message = f"a tile in this cell completes {rival}'s hexagon: block from next door"
        yield Problem("threat", message, move.at)
    elif replies := scoring_replies(puzzle, board):
        message = f"{rival} can still complete the hexagon, with {replies[0]}"
        yield Problem("threat", message, move.at, (replies[0],))


def scoring_replies(puzzle: Block, board: Board) -> list[Tile]:
    """The rival's moves on `board` that complete the threatened hexagon.

    Such a tile touches two sides of the rival's own colour, so if it fits it is legal.
    """
    hand = puzzle.game.hand(puzzle.threat.colour)
    cells = [cell for cell in puzzle.threat.cells if cell not in board]
    tiles = [Tile(cell, face) for cell in cells for face in board.fits(cell) if hand.holds(face)]
    return [tile for tile in tiles if puzzle.threat in board.completed_by(tile)]
