"""The checker: is this an answer to that puzzle?

It judges by the rules code alone and never looks at a stored solution, so every valid answer
passes, in any order. A kind may add a search, such as for the reply that refutes a move.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Literal, Self

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Pack, Puzzle, given_puzzle
from hexsolve.game.tiles import KIND_OF, KINDS, Json, Supply, Tile, TileLike, face_fault
from hexsolve.game.wording import counted_tiles, kind_words
from hexsolve.puzzles.kind import Problem, Solution, View, kind_of, view_of
from hexsolve.support.arguments import check_language, items
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault
from hexsolve.support.phrases import phrase

DEFAULT_SECONDS = 20.0
"""How long one puzzle may take before it is called unknown, unless a time limit says otherwise."""

UNKNOWN = "unknown"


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

    def spoken(self, lang: str) -> Self:
        """The verdict with its messages in `lang`, as plain text."""
        return replace(self, problems=tuple(problem.spoken(lang) for problem in self.problems))

    def __bool__(self) -> bool:
        return self.ok

    def to_json(self) -> Json:
        problems = [problem.to_json() for problem in self.problems]
        document = {"id": self.id, "ok": self.ok, "status": self.status, "problems": problems}
        return document | ({"timed_out": True} if self.timed_out else {})


def check(
    puzzle: Puzzle | Pack,
    tiles: Iterable[TileLike],
    *,
    time_limit: float | None = None,
    lang: str = "en",
) -> Verdict:
    """Judge an answer. Only a move in an endgame takes time enough to need `time_limit`."""
    check_language(lang)
    return judge(given_puzzle(puzzle), as_tiles(tiles), budget_for(time_limit)).spoken(lang)


def budget_for(time_limit: float | None) -> Budget:
    return Budget(seconds=DEFAULT_SECONDS if time_limit is None else time_limit)


def as_tiles(tiles: Iterable[TileLike]) -> Solution:
    return tuple(map(Tile.of, items(phrase("the answer"), tiles, phrase("a list of tiles"))))


def judge(puzzle: Puzzle, tiles: Solution, budget: Budget) -> Verdict:
    problems = broken_rules(puzzle, tiles)
    if not problems and (refutation := kind_of(puzzle).refute(puzzle, tiles, budget)):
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
    kind = kind_of(puzzle)
    view = kind.view(puzzle)
    problems, board = _laid_out(puzzle, view, sorted(tiles))
    if view.game:  # one move, out of a hand
        return problems or list(kind.problems(puzzle, tiles, board))
    if problems or len(tiles) != puzzle.tray.total:  # else the tray was used up exactly
        problems += _left_over(puzzle.tray, tiles)
    return [*problems, *kind.problems(puzzle, tiles, board)]


def misplaced(puzzle: Puzzle, tiles: Sequence[Tile]) -> list[Problem]:
    """The problems that no further tile could mend, in the order in which they arose."""
    return _laid_out(puzzle, view_of(puzzle), tiles)[0]


def _laid_out(puzzle: Puzzle, view: View, tiles: Sequence[Tile]) -> tuple[list[Problem], Board]:
    """Lay the tiles one by one, leaving out those that cannot lie on the table at all."""
    problems: list[tuple[int, Problem]] = []
    laid: dict[Cell, int] = {}
    tray = dict(zip(KINDS, puzzle.tray, strict=True))
    for turn, (at, face) in enumerate(tiles):
        if (kind := KIND_OF.get(face)) is None:
            message = phrase(
                "{face} is not the face of any tile: {fault}",
                face=repr(face),
                fault=face_fault(face),
            )
            problems.append((turn, Problem("face", message, at)))
            continue
        tray[kind] -= 1
        if tray[kind] < 0:
            problems.append((turn, Problem("tray", _not_held(puzzle, tiles[turn]), at)))
        if at in laid:
            message = phrase("another tile of the answer is already in this cell")
            problems.append((turn, Problem("occupied", message, at)))
        elif at in puzzle.board:
            message = phrase("a given tile is already in this cell")
            problems.append((turn, Problem("occupied", message, at)))
        elif view.outline is not None and at not in view.outline:
            message = phrase("this cell is outside the outline")
            problems.append((turn, Problem("outside", message, at)))
        else:
            laid[at] = turn
    board = puzzle.board.with_tiles([tiles[turn] for turn in laid.values()])
    for at, turn in laid.items():
        if tiles[turn].face not in board.fits(at):
            sides = [s for s in board.mismatches(tiles[turn]) if laid.get(s.other.at, -1) < turn]
            problems += [(turn, Problem("mismatch", side.message, at)) for side in sides]
    return [problem for _, problem in sorted(problems, key=itemgetter(0))], board


def _not_held(puzzle: Puzzle, tile: Tile) -> str:
    holder = phrase("the mover's hand") if view_of(puzzle).game else phrase("the tray")
    if held := puzzle.tray.held(tile.kind):
        tiles = counted_tiles(held, tile.kind)
        return phrase("one too many: {holder} has only {tiles}", holder=holder, tiles=tiles)
    return phrase("{holder} has no {tile}", holder=holder, tile=kind_words(tile.kind))


def _left_over(tray: Supply, tiles: Solution) -> Iterator[Problem]:
    if any(tile.face not in KIND_OF for tile in tiles):
        return  # there is no telling which tile was meant
    left = tray.minus(Supply.of(tile.face for tile in tiles))
    for kind, count in zip(KINDS, left, strict=True):
        if count > 0:
            spare = counted_tiles(count, kind)
            yield Problem("tray", phrase("{tiles} left over in the tray", tiles=spare))
