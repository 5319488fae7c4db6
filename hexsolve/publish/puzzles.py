"""Puzzles as a picture, a booklet, a book or a page, and their key."""

from collections.abc import Callable
from dataclasses import replace

from hexsolve.draw.picture.sheets import puzzles_scene, worked_scene
from hexsolve.draw.print import booklet
from hexsolve.draw.print.book import Volume, book
from hexsolve.draw.print.cover import cover
from hexsolve.draw.print.edition import Edition, Numbered
from hexsolve.draw.print.isbn import checked_isbn
from hexsolve.draw.print.layout import Aside, no_aside
from hexsolve.draw.print.paper import paper_named
from hexsolve.draw.print.printers import printer_for
from hexsolve.draw.style import Style
from hexsolve.formats.files.sources import read_text
from hexsolve.game.lessons import Frame, frames, lessons
from hexsolve.game.puzzles import Pack
from hexsolve.publish.examples import teaching
from hexsolve.publish.files import Warn, pdf_file, picture_file
from hexsolve.publish.options import Options
from hexsolve.publish.page import page_file
from hexsolve.publish.solved import solve_or_refuse, with_solution
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import LANGUAGES, current_language
from hexsolve.support.phrases import phrase, spoken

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
) -> list[str | bytes]:
    """Return the content of the output, then of any key and cover. `name` chooses one puzzle."""
    ending = options.ending
    foreword = "" if options.foreword is None else read_text(str(options.foreword)).strip()
    edition = _edition(pack, _chosen(pack, name, options), title, options)
    edition, looks = _solved(
        edition, options, warn, progress if ending != ".html" else lambda: None
    )
    if name is None and (mix_up := pack.index.mix_up()):
        warn(mix_up)
    style, puzzles = edition.style, edition.puzzles
    where: Aside = no_aside
    covers = []
    content: str | bytes
    if ending == ".html":
        content = page_file(pack, puzzles, edition.name, style, options, warn, progress)
    elif ending == ".pdf":
        if options.book:
            hinted = options.hints and options.solutions is not False
            volume = Volume(
                printer_for(options.printer or "kdp", edition.paper, mono=options.mono),
                teaching(edition, looks if hinted else {}),
                "" if options.isbn is None else checked_isbn(options.isbn),
                foreword,
            )
            printed, where = book(edition, volume)
            if options.cover is not None:
                covers.append([cover(edition, volume, len(printed.pages))])
        else:
            printed = booklet.booklet(edition)
        content = pdf_file(printed.pages, edition.name, edition.byline, warn)
        for warning in printed.warnings:
            warn(warning)
    else:
        title = edition.title if len(puzzles) > 1 else title
        if edition.solutions and edition.worked:
            scene = worked_scene(puzzles, edition.frames, title, style)
        else:
            scene = puzzles_scene(puzzles, title, style, edition.solutions)
        content = picture_file(scene, ending, warn)
    loose = replace(edition, style=replace(style, press=False))
    keys = [] if options.key is None else [booklet.key(loose, where)]
    return [content, *(pdf_file(p, edition.name, edition.byline, warn) for p in keys + covers)]


def _chosen(pack: Pack, name: str | int | None, options: Options) -> Numbered:
    """List the puzzles to draw, each with its number in the pack."""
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
        raise BadRequest(phrase("the pack has no puzzles to draw"))
    if len(pack) > most:
        if most == MOST_WORKED_IN_A_PICTURE:
            limit = phrase(
                "a {ending} file takes at most {n} worked solutions", ending=ending, n=most
            )
        else:
            limit = phrase("a {ending} file takes at most {n} puzzles", ending=ending, n=most)
        raise BadRequest(
            phrase("{limit}: choose one with --id, or some with `hexsolve pick`", limit=limit)
        )
    return list(enumerate(pack, 1))


def _edition(pack: Pack, puzzles: Numbered, title: str | None, options: Options) -> Edition:
    if options.test:
        puzzles = [(n, replace(puzzle, note=None)) for n, puzzle in puzzles]
    return Edition(
        puzzles,
        title or _pack_title(pack),
        Style(current_language(), options.mono, options.coordinates, options.ids, options.book),
        paper_named(options.paper),
        options.author,
        options.per_page and int(options.per_page),
        options.cell and float(options.cell),
        options.rules,
        options.tiles,
        options.shows_solutions,
        options.worked and (options.shows_solutions or options.key is not None),
        test=options.test,
    )


def _solved(
    edition: Edition, options: Options, warn: Warn, progress: Callable[[], object]
) -> tuple[Edition, dict[int, Frame]]:
    """Prove that each puzzle can be solved. Explain it if need be, and say where to look first."""
    puzzles, steps, looks = [], {}, {}
    for number, puzzle in edition.puzzles:
        if options.book or edition.worked:
            solved = solve_or_refuse(puzzle, warn, explain=True)
            puzzles.append((number, replace(puzzle, solution=next(iter(solved.solutions), None))))
            steps[number] = list(frames(solved.steps or ()))
            if lesson := next(lessons(solved.steps or ()), None):
                looks[number] = lesson.look
        else:
            puzzles.append((number, with_solution(puzzle, warn)))
        progress()
    return replace(edition, puzzles=puzzles, frames=steps), looks


def _pack_title(pack: Pack) -> str | None:
    """Return the title; if it is only the name of a kind, in the current language."""
    for title in (PUZZLE_KINDS[name].title() for name in PUZZLE_KINDS):
        if pack.title in [spoken(title, lang) for lang in LANGUAGES]:
            return title
    return pack.title
