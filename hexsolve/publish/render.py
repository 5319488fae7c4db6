"""`render`: any of our values to the kind of file that a name's ending asks for."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeGuard

from hexsolve.draw.style import Style
from hexsolve.formats.text import quoted
from hexsolve.formats.writing import PathLike, check_output, write_atomic
from hexsolve.game.board import Board
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.game.wording import counted, listed
from hexsolve.publish.solved import Warn, for_page, with_solution
from hexsolve.puzzles.kind import PUZZLE_KINDS, kind_named, view_of
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import LANGUAGES, speaker

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.review import Review
    from hexsolve.draw.picture.scene import Scene


Numbered = list[tuple[int, Puzzle]]

ENDINGS = (".svg", ".png", ".pdf", ".html")
MOST_IN_A_PICTURE = 100
MOST_IN_A_FILE = 2000
MOST_LETTERS_NAMED = 8


def check_ending(out: PathLike, endings: Sequence[str] = ENDINGS) -> str:
    """The ending of `out`, in lower case, if it is one that can be written."""
    ending = Path(out).suffix.lower()
    if ending not in endings:
        raise BadRequest(f"the name must end in {listed(endings, 'or')}", str(out))
    return ending


def render(
    value: Game | Puzzle | Iterable[Puzzle] | Analysis | Review | Board,
    out: PathLike | None = None,
    *,
    id: str | None = None,
    title: str | None = None,
    solutions: bool = False,
    key: PathLike | None = None,
    mono: bool = False,
    lang: str = "en",
    coordinates: bool = False,
    paper: str = "a4",
    per_page: int | None = None,
    rules: bool = True,
    tiles: bool = True,
    hints: bool = True,
    warn: Warn = warnings.warn,
    progress: Callable[[], object] = lambda: None,
) -> str | None:
    """Write `value` to `out`, as .svg, .png, .pdf or .html; without `out`, return it as SVG.

    `value` is a game, a puzzle, a pack, an analysis, a review or a bare board. Puzzles in a PDF
    make a booklet, and in HTML a page to play on. The options are those of `hexsolve render`.
    `warn` is told of anything that could not be drawn as asked, and `progress` is called
    after each puzzle of a page, whose hints take a solver.
    """
    from hexsolve.draw.print.booklet import LAYOUTS, PAPERS, Booklet

    _check_choice("lang", lang, LANGUAGES)
    _check_choice("paper", paper, PAPERS)
    _check_choice("per_page", 1 if per_page is None else per_page, LAYOUTS)
    ending = ".svg" if out is None else check_ending(out)
    if out is not None:
        check_output(out)
    style = Style(lang, mono, coordinates)
    if isinstance(value, Board) or not isinstance(value, Puzzle | Iterable):
        if id is not None or solutions or key is not None:
            raise BadRequest("an id, solutions and a key are for puzzles, and this is not one")
        return _deliver(_position(value, ending, title, style, warn), out)

    pack = _as_pack(value)
    numbered = _chosen(pack, id, ending)
    if key is not None:
        check_key(key, out)
    numbered = _prepared(numbered, solutions or key is not None, ending, warn)
    booklet = Booklet(numbered, title or _pack_title(pack, style), style, paper)
    if key is not None:
        _deliver(_printed(booklet.key(), ".pdf", booklet.name, style, warn), key)
    if ending == ".html":
        from hexsolve.draw.web.puzzle_page import puzzle_page

        prepared = []
        for number, puzzle in numbered:
            prepared.append(for_page(number, puzzle, hints, style.say, warn))
            progress()
        return _deliver(puzzle_page(prepared, booklet.name, style), out)
    if ending == ".pdf":
        scenes = booklet.pages(per_page, rules, tiles, solutions)
        if per_page and per_page > 1 and (small := booklet.cramped(per_page)):
            warn(
                f"at {per_page} a page, the tiles of {counted(len(small), 'puzzle')} are hard to "
                f"read, first in number {small[0]}; leave out --per-page to give each enough room"
            )
    else:
        from hexsolve.draw.picture.positions import puzzles_scene

        scenes = [
            puzzles_scene(numbered, booklet.title if len(numbered) > 1 else title, style, solutions)
        ]
    return _deliver(_printed(scenes, ending, booklet.name, style, warn), out)


def check_picture(out: PathLike, inputs: Iterable[PathLike] = ()) -> None:
    check_ending(out, (".svg", ".png", ".pdf"))
    check_output(out, inputs=inputs)


def check_key(key: PathLike, out: PathLike | None) -> None:
    check_ending(key, [".pdf"])
    check_output(key)
    if out is not None and Path(key).resolve() == Path(out).resolve():
        raise BadRequest("the key needs a file of its own", str(key))


def _check_choice(option: str, given: object, choices: Collection[object]) -> None:
    if given not in list(choices):
        raise BadRequest(
            f"{option} must be {listed([repr(c) for c in choices], 'or')}, not {given!r}"
        )


def _as_pack(value: Puzzle | Iterable[object]) -> Pack:
    if isinstance(value, Pack):
        return value
    given = [value] if isinstance(value, Puzzle) else list(islice(value, MOST_IN_A_FILE + 1))
    puzzles = tuple(puzzle for puzzle in given if isinstance(puzzle, Puzzle))
    if len(puzzles) < len(given):
        raise _undrawable(value)
    return Pack(puzzles)


def _pack_title(pack: Pack, style: Style) -> str | None:
    """The title, in the language of `style` if it is only the name of a kind."""
    for kind in map(kind_named, PUZZLE_KINDS):
        if pack.title in [kind.title(speaker(lang)) for lang in LANGUAGES]:
            return kind.title(style.say)
    return pack.title


def _undrawable(value: object) -> BadRequest:
    advice = "give a game, puzzles, an analysis or a review; `load` reads them from a file"
    return BadRequest(f"cannot draw this {type(value).__name__}: {advice}")


def _chosen(pack: Pack, puzzle_id: str | None, ending: str) -> Numbered:
    """The puzzles to draw, each with its number in the pack."""
    most = MOST_IN_A_FILE if ending in (".pdf", ".html") else MOST_IN_A_PICTURE
    wanted = None if puzzle_id is None else pack.find(puzzle_id)
    chosen = [(n, puzzle) for n, puzzle in enumerate(pack, 1) if wanted in (None, puzzle)]
    if not chosen:
        raise BadRequest("the pack has no puzzles to draw")
    if len(chosen) > most:
        raise BadRequest(
            f"a {ending} file takes at most {most} puzzles: "
            "choose one with --id, or some with `hexsolve pick`"
        )
    return chosen


def _prepared(numbered: Numbered, solutions: bool, ending: str, warn: Warn) -> Numbered:
    """With the solutions that are to be shown, or that decide how wide a grid has to be."""
    from hexsolve.draw.picture.panels import LEAST_GRID

    def needs_grid(puzzle: Puzzle) -> bool:
        wide = view_of(puzzle).goal is not None and puzzle.tray.total > LEAST_GRID
        return wide and puzzle.solution is None and ending != ".html"

    return [(n, with_solution(p, warn) if solutions or needs_grid(p) else p) for n, p in numbered]


def _position(
    value: Board | Game | Analysis | Review,
    ending: str,
    title: str | None,
    style: Style,
    warn: Warn,
) -> str | bytes:
    from hexsolve.draw.picture import positions

    if isinstance(value, Board):
        if ending == ".html":
            raise BadRequest("a bare table has no page: name a .svg, .png or .pdf file")
        scene = positions.board_scene(value, title, style)
        return _printed([scene], ending, scene.title, style, warn)
    game = value if isinstance(value, Game) else getattr(value, "game", None)
    if not isinstance(game, Game):
        raise _undrawable(value)
    title = title or game.title
    if ending == ".html":
        from hexsolve.draw.web.game_page import game_page, review_page

        return (
            review_page(value, title, style) if _is_review(value) else game_page(game, title, style)
        )
    if _is_analysis(value):
        scene = positions.analysis_scene(value, title, style)
    else:
        scene = positions.game_scene(game, title, style)
    return _printed([scene], ending, scene.title, style, warn)


# Results are told apart by their fields, as importing their classes would load the solvers.
def _is_analysis(value: object) -> TypeGuard[Analysis]:
    return hasattr(value, "max_hexagons")


def _is_review(value: object) -> TypeGuard[Review]:
    return not isinstance(value, Game) and not _is_analysis(value)


def _printed(
    scenes: Sequence[Scene], ending: str, title: str, style: Style, warn: Warn
) -> str | bytes:
    from hexsolve.draw.picture.typeset import cut_short, unprintable

    items = [item for scene in scenes for item in scene.items]
    if cut := cut_short(items):
        warn(f"a title, id or note is too long for its place and was cut short: {quoted(cut[0])}")
    if ending == ".svg":
        from hexsolve.draw.picture.svg import scene_svg

        return scene_svg(scenes[0])
    if letters := unprintable(items):
        named = ", ".join(f"{c} (U+{ord(c):04X})" for c in letters[:MOST_LETTERS_NAMED])
        more = " and more" * (len(letters) > MOST_LETTERS_NAMED)
        warn(f"the font cannot print {named}{more}; a .svg or .html file can show them")
    if ending == ".png":
        from hexsolve.draw.picture.png import scene_png

        return scene_png(scenes[0])
    from hexsolve.draw.print.pdf import scenes_pdf

    return scenes_pdf(scenes, title, style.lang)


def _deliver(content: str | bytes, out: PathLike | None) -> str | None:
    if out is None:
        assert isinstance(content, str)
        return content
    write_atomic(out, content)
    return None
