"""`render`: any of our values to the kind of file that a name's ending asks for."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, TypeGuard

from hexsolve.draw.style import Style
from hexsolve.formats.files.writing import PathLike, check_output, write_atomic
from hexsolve.game.board import Board
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.publish.options import Options
from hexsolve.publish.options import check_ending as check_ending
from hexsolve.support.arguments import check_callable, check_type
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import speaking

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.review import Review
    from hexsolve.publish.files import Warn


def render(
    value: Game | Puzzle | Iterable[Puzzle] | Analysis | Review | Board,
    out: PathLike | None = None,
    *,
    id: str | int | None = None,
    title: str | None = None,
    solutions: bool | None = None,
    worked: bool = False,
    key: PathLike | None = None,
    mono: bool = False,
    lang: str | None = None,
    coordinates: bool = False,
    ids: bool = True,
    book: bool = False,
    author: str | None = None,
    paper: str = "a4",
    per_page: int | None = None,
    cell: float | None = None,
    rules: bool = True,
    tiles: bool = True,
    hints: bool = True,
    test: bool = False,
    printer: str | None = None,
    cover: PathLike | None = None,
    isbn: str | None = None,
    foreword: PathLike | None = None,
    warn: Warn | None = warnings.warn,
    progress: Callable[[], object] | None = lambda: None,
) -> str | None:
    """Write `value` to `out`, as .svg, .png, .pdf or .html; without `out`, return it as SVG.

    `value` is a game, a puzzle, a pack, an analysis, a review or a bare board. Puzzles in a PDF
    make a booklet or a `book`, and in HTML a page to play on. The options are those of
    `hexsolve render`; `solutions=False` leaves them out of a book too. `warn` is told of anything
    that could not be drawn as asked, and `progress` is called after each puzzle of a page, whose
    hints take a solver.
    """
    options = Options(
        out, solutions, worked, key, mono, lang, coordinates, ids, book, author, paper, per_page,
        cell, rules, tiles, hints, test, printer, cover, isbn, foreword,
    )  # fmt: skip
    check_type("id", id, str | int | None, "a puzzle's id or number")
    check_type("title", title, str | None, "text")
    check_callable("warn", warn)
    check_callable("progress", progress)
    warn, progress = warn or warnings.warn, progress or (lambda: None)
    for path in filter(None, (out, key)):
        check_output(path, force=True)
    if isinstance(value, Board) or not isinstance(value, Puzzle | Iterable):
        if id is not None or solutions or worked or book or key is not None:
            raise BadRequest(
                "an id, solutions, a key and a book are for puzzles, and this is not one"
            )
        with speaking(lang or "en"):
            style = Style(lang or "en", mono, coordinates)
            content = _position(value, options.ending, title, style, warn)
    else:
        from hexsolve.publish.puzzles import puzzle_files

        pack = _as_pack(value)
        with speaking(lang or pack.language or "en"):
            content, answers = puzzle_files(pack, id, title, options, warn, progress)
        if key is not None and answers is not None:
            write_atomic(key, answers)
    if out is None:
        assert isinstance(content, str)
        return content
    write_atomic(out, content)
    return None


def _as_pack(value: Puzzle | Iterable[object]) -> Pack:
    from hexsolve.publish.puzzles import MOST_IN_A_FILE

    if isinstance(value, Pack):
        return value
    given = [value] if isinstance(value, Puzzle) else list(islice(value, MOST_IN_A_FILE + 1))
    puzzles = tuple(puzzle for puzzle in given if isinstance(puzzle, Puzzle))
    if len(puzzles) < len(given):
        raise _undrawable(value)
    return Pack(puzzles)


def _undrawable(value: object) -> BadRequest:
    advice = "give a game, puzzles, an analysis or a review; `load` reads them from a file"
    return BadRequest(f"cannot draw this {type(value).__name__}: {advice}")


def _position(
    value: Board | Game | Analysis | Review,
    ending: str,
    title: str | None,
    style: Style,
    warn: Warn,
) -> str | bytes:
    from hexsolve.draw.picture import positions
    from hexsolve.publish.files import picture_file

    if isinstance(value, Board):
        if ending == ".html":
            raise BadRequest("a bare table has no page: name a .svg, .png or .pdf file")
        return picture_file(positions.board_scene(value, title, style), ending, style, warn)
    game = value if isinstance(value, Game) else getattr(value, "game", None)
    if not isinstance(game, Game):
        raise _undrawable(value)
    title = title or game.title
    if ending == ".html":
        from hexsolve.draw.web.board.page import board_page

        return board_page(game, title, style, value if _is_review(value) else None)
    if _is_analysis(value):
        scene = positions.analysis_scene(value, title, style)
    else:
        scene = positions.game_scene(game, title, style)
    return picture_file(scene, ending, style, warn)


# Results are told apart by their fields, as importing their classes would load the solvers.
def _is_analysis(value: object) -> TypeGuard[Analysis]:
    return hasattr(value, "max_hexagons")


def _is_review(value: object) -> TypeGuard[Review]:
    return not isinstance(value, Game) and not _is_analysis(value)
