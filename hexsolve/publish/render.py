"""`render`: any of our values to the kind of file that a name's ending asks for."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, Protocol, TypeGuard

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
from hexsolve.support.phrases import phrase

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.review import Review
    from hexsolve.publish.files import Warn


class WithTable(Protocol):
    """A result of the model, such as the tiles that a layout adds."""

    @property
    def board(self) -> Board: ...


def render(
    value: Game | Puzzle | Iterable[Puzzle] | Analysis | Review | Board | WithTable,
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

    `value` is a game, a puzzle, a pack, an analysis, a review, a bare board or a result of the
    model. Puzzles in a PDF make a booklet or a `book`, and in HTML a page to play on. The options
    are those of `hexsolve render`; `solutions=False` leaves them out of a book too. `warn` is told
    of anything that could not be drawn as asked, and `progress` is called after each puzzle.
    """
    options = Options(
        out, solutions, worked, key, mono, lang, coordinates, ids, book, author, paper, per_page,
        cell, rules, tiles, hints, test, printer, cover, isbn, foreword,
    )  # fmt: skip
    check_type("id", id, str | int | None, phrase("a puzzle's id or number"))
    check_type("title", title, str | None, phrase("text"))
    check_callable("warn", warn)
    check_callable("progress", progress)
    warn, progress = warn or warnings.warn, progress or (lambda: None)
    for path in options.outputs:
        check_output(path, inputs=options.inputs)
    if isinstance(value, Puzzle) or (isinstance(value, Iterable) and not _has_table(value)):
        from hexsolve.publish.puzzles import puzzle_files

        pack = _as_pack(value)
        with speaking(lang or pack.language or "en"):
            contents = puzzle_files(pack, id, title, options, warn, progress)
    elif id is not None or solutions or worked or book or test or key is not None:
        raise BadRequest(
            phrase(
                "an id, solutions, a key, a test and a book are for puzzles, and this is not one"
            )
        )
    else:
        with speaking(lang or "en"):
            style = Style(lang or "en", mono, coordinates)
            contents = [_position(value, options.ending, title, style, warn)]
    svg = contents.pop(0) if out is None else None
    for path, content in zip(options.outputs, contents, strict=True):
        write_atomic(path, content)
    return None if svg is None else str(svg)


def _has_table(value: object) -> bool:
    return isinstance(getattr(value, "board", value), Board)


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
    message = phrase(
        "cannot draw this {type}: give a game, puzzles, an analysis or a review; `load` reads them "
        "from a file",
        type=type(value).__name__,
    )
    return BadRequest(message)


def _position(
    value: object, ending: str, title: str | None, style: Style, warn: Warn
) -> str | bytes:
    from hexsolve.draw.picture import positions
    from hexsolve.draw.picture.sheets import table_scene
    from hexsolve.publish.files import picture_file

    board = getattr(value, "board", value)
    if isinstance(board, Board) and not isinstance(value, Game) and not hasattr(value, "game"):
        if ending == ".html":
            raise BadRequest(phrase("a bare table has no page: name a .svg, .png or .pdf file"))
        # The model's results are the tiles that it added, or have those as their `tiles`.
        tiles = getattr(value, "tiles", value)
        added = tiles if value is not board and isinstance(tiles, tuple) else ()
        return picture_file(table_scene(board, added, title, style), ending, warn)
    game = value if isinstance(value, Game) else getattr(value, "game", None)
    if not isinstance(game, Game):
        raise _undrawable(value)
    title = title or game.title
    if ending == ".html":
        from hexsolve.draw.web.board.page import board_page

        if not _is_review(value):
            return board_page(game, title, style)
        from hexsolve.analysis.retries import retry_verdicts

        retries = retry_verdicts(value) if value.retries is None else value.retries
        return board_page(game, title, style, value, retries)
    if _is_analysis(value):
        scene = positions.analysis_scene(value, title, style)
    else:
        scene = positions.game_scene(game, title, style)
    return picture_file(scene, ending, warn)


# Results are told apart by their fields, as importing their classes would load the solvers.
def _is_analysis(value: object) -> TypeGuard[Analysis]:
    return hasattr(value, "max_hexagons")


def _is_review(value: object) -> TypeGuard[Review]:
    return not isinstance(value, Game) and not _is_analysis(value)
