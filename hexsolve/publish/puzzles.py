"""Puzzles as a picture, a booklet, a book or a page, and their key."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.draw.picture.positions import puzzles_scene, worked_scene
from hexsolve.draw.print import booklet
from hexsolve.draw.print.book import book
from hexsolve.draw.print.edition import Edition, Numbered
from hexsolve.draw.print.grids import Aside, no_aside
from hexsolve.draw.print.paper import paper_named
from hexsolve.draw.print.printers import broken_rules
from hexsolve.draw.style import Style
from hexsolve.game.puzzles import Pack
from hexsolve.publish.files import Warn, pdf_file, picture_file
from hexsolve.publish.options import Options
from hexsolve.publish.page import page_file
from hexsolve.publish.solved import with_solution, worked
from hexsolve.puzzles.kind import PUZZLE_KINDS, kind_named
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import LANGUAGES, current_language, speaker

MOST_WORKED_IN_A_PICTURE = 10
MOST_IN_A_PICTURE = 100
MOST_IN_A_FILE = 2000


def puzzle_files(
    pack: Pack,
    name: str | int | None,
    title: str | None,
    options: Options,
    warn: Warn,
    progress: Callable[[], object],
) -> tuple[str | bytes, bytes | None]:
    """The content of the output, and of the key if one is wanted. `name` chooses one puzzle."""
    edition = _edition(pack, _chosen(pack, name, options), title, options, warn)
    if name is None and (mix_up := pack.index.mix_up()):
        warn(mix_up)
    ending, style, puzzles = options.ending, edition.style, edition.puzzles
    where: Aside = no_aside
    content: str | bytes
    if ending == ".html":
        content = page_file(pack, puzzles, edition.name, style, options, warn, progress)
    elif ending == ".pdf":
        (pages, faults), where = (
            book(edition) if options.book else (booklet.booklet(edition), where)
        )
        content = pdf_file(pages, edition.name, edition.byline, style, warn)
        if options.book:
            faults += [f"printers ask for {rule}" for rule in broken_rules(pages, content)]
        for fault in faults:
            warn(fault)
    else:
        title = edition.title if len(puzzles) > 1 else title
        if edition.solutions and edition.frames is not None:
            scene = worked_scene(puzzles, edition.frames, title, style)
        else:
            scene = puzzles_scene(puzzles, title, style, edition.solutions)
        content = picture_file(scene, ending, style, warn)
    if options.key is None:
        return content, None
    return content, pdf_file(booklet.key(edition, where), edition.name, edition.byline, style, warn)


def _chosen(pack: Pack, name: str | int | None, options: Options) -> Numbered:
    """The puzzles to draw, each with its number in the pack."""
    if name is not None:
        place = pack.index.place(str(name))
        return [(place + 1 if place < len(pack) else 1, pack.find(name))]
    ending, most = options.ending, MOST_IN_A_FILE
    if ending in (".svg", ".png"):
        most = (
            MOST_WORKED_IN_A_PICTURE
            if options.worked and options.shows_solutions
            else MOST_IN_A_PICTURE
        )
    if not pack.puzzles:
        raise BadRequest("the pack has no puzzles to draw")
    if len(pack) > most:
        what = "worked solutions" if most == MOST_WORKED_IN_A_PICTURE else "puzzles"
        raise BadRequest(
            f"a {ending} file takes at most {most} {what}: "
            "choose one with --id, or some with `hexsolve pick`"
        )
    return list(enumerate(pack, 1))


def _edition(
    pack: Pack, puzzles: Numbered, title: str | None, options: Options, warn: Warn
) -> Edition:
    """With the solutions that are to be shown, or that decide how wide a grid has to be."""
    style = Style(current_language(), options.mono, options.coordinates, options.ids)
    if options.test:
        puzzles = [(n, replace(puzzle, note=None)) for n, puzzle in puzzles]
    puzzles = [(n, with_solution(puzzle, warn)) for n, puzzle in puzzles]
    frames = None
    if options.worked and (options.shows_solutions or options.key is not None):
        frames = {number: worked(puzzle, warn) for number, puzzle in puzzles}
    return Edition(
        puzzles,
        title or _pack_title(pack, style),
        style,
        paper_named(options.paper),
        options.author,
        options.per_page and int(options.per_page),
        options.cell and float(options.cell),
        options.rules,
        options.tiles,
        options.shows_solutions,
        frames,
    )


def _pack_title(pack: Pack, style: Style) -> str | None:
    """The title, in the language of `style` if it is only the name of a kind."""
    for kind in map(kind_named, PUZZLE_KINDS):
        if pack.title in [kind.title(speaker(lang)) for lang in LANGUAGES]:
            return kind.title(style.say)
    return pack.title
