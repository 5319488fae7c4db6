"""A puzzle in the terminal."""

from hexsolve.draw.text.terminal import BOLD, describe_supply, draw_board, draw_score, styled
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.wording import grade_word
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.support.phrases import joined, phrase
from hexsolve.support.text import printable


def draw_puzzle(
    puzzle: Puzzle, *, colour: bool = False, solution: bool = False, width: int | None = None
) -> str:
    """The heading, the table, the task and the tiles at hand; with `solution`, laid out."""
    added = puzzle.solution or () if solution else ()
    view = view_of(puzzle)
    table = draw_board(
        puzzle.board.with_tiles(added),
        colour=colour,
        outline=view.outline or (),
        highlight=[tile.at for tile in added],
        marks=view.marks + view.threats,
        frontier=view.outline is None,
        width=width,
    )
    grade = grade_word(puzzle.difficulty) if puzzle.difficulty else ""
    facts = joined(", ", [kind_of(puzzle).word(), grade])
    heading = printable(": ".join(filter(None, [puzzle.id, puzzle.title])))
    tray = phrase("Tray: {tiles}.", tiles=describe_supply(puzzle.tray))
    at_hand = draw_score(view.game, colour=colour) if view.game else tray
    lines = [f"{styled(heading, BOLD, colour)} ({facts})".strip(), "", table, "", at_hand]
    lines.append(kind_of(puzzle).typed_task(puzzle))
    if puzzle.note:
        lines += map(printable, puzzle.note.splitlines())
    if added:
        lines.append(phrase("Solution: {tiles}", tiles="; ".join(map(str, added))))
    return "\n".join(lines)
