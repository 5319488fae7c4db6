"""What may be asked of a drawing, checked before any work is done."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from numbers import Real
from pathlib import Path

from hexsolve.draw.print.isbn import checked_isbn
from hexsolve.draw.print.paper import paper_named
from hexsolve.draw.print.printers import printer_for
from hexsolve.formats.files.places import PathLike, same_file
from hexsolve.support.arguments import check_choice, check_type, file_name, wrong
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import LANGUAGES
from hexsolve.support.phrases import listing, phrase

ENDINGS = (".svg", ".png", ".pdf", ".html")
PER_PAGE = (1, 2, 4, 6)
LEAST_CELL, MOST_CELL = 3, 60
_FLAGS = ("worked", "mono", "coordinates", "ids", "book", "rules", "tiles", "hints", "test")


def check_ending(out: PathLike, endings: Sequence[str] = ENDINGS) -> str:
    """Return the ending of `out`, in lower case, if it is one that can be written."""
    ending = Path(out).suffix.lower()
    if ending not in endings:
        message = phrase("the name must end in {endings}", endings=listing(endings, "or"))
        raise BadRequest(message, str(out))
    return ending


@dataclass(frozen=True)
class Options:
    """The output of `render` and its options. Making one checks them."""

    out: PathLike | None
    solutions: bool | None = None
    """True shows them, and False keeps them out of `out` in any form. None is as is usual."""
    worked: bool = False
    key: PathLike | None = None
    mono: bool = False
    lang: str | None = None
    coordinates: bool = False
    ids: bool = True
    book: bool = False
    author: str | None = None
    paper: str = "a4"
    per_page: int | None = None
    cell: float | None = None
    rules: bool = True
    tiles: bool = True
    hints: bool = True
    test: bool = False
    printer: str | None = None
    cover: PathLike | None = None
    isbn: str | None = None
    foreword: PathLike | None = None

    def __post_init__(self) -> None:
        self._check_values()
        self._check_purposes()
        self._check_files()

    def _check_values(self) -> None:
        for name in _FLAGS:
            check_choice(name, getattr(self, name), (True, False))
        for name, choices in (
            ("solutions", (True, False)),
            ("lang", LANGUAGES),
            ("per_page", PER_PAGE),
            ("printer", ("kdp", "lulu")),
        ):
            if getattr(self, name) is not None:
                check_choice(name, getattr(self, name), choices)
        check_type("author", self.author, str | None, phrase("text"))
        check_type("isbn", self.isbn, str | None, phrase("text"))
        paper_named(self.paper)
        if self.isbn is not None:
            checked_isbn(self.isbn)
        cell: object = self.cell
        if cell is not None and not (
            isinstance(cell, Real) and LEAST_CELL <= float(cell) <= MOST_CELL
        ):
            expected = phrase(
                "a width from {least} to {most} millimetres", least=LEAST_CELL, most=MOST_CELL
            )
            raise wrong("cell", cell, expected)

    def _check_purposes(self) -> None:
        if self.ending != ".pdf" and self.book:
            raise BadRequest(phrase("a book is written to a .pdf"))
        for name in ("printer", "cover", "isbn", "foreword"):
            if getattr(self, name) is not None and not self.book:
                raise BadRequest(phrase("--{option} is for a book: add --book", option=name))
        if self.book:
            printer_for(self.printer or "kdp", paper_named(self.paper), mono=self.mono)
        if self.test and self.book:
            raise BadRequest(phrase("a test is a booklet or a page, not a book"))
        worked_in_out = self.worked and self.key is None
        if self.test and (self.solutions or worked_in_out):
            raise BadRequest(phrase("a test shows no solutions: --key writes them apart"))
        if self.ending == ".html" and worked_in_out and not self.hides_solutions:
            raise BadRequest(
                phrase("worked solutions are for a .pdf, .svg or .png: a page has hints")
            )

    def _check_files(self) -> None:
        for name in ("key", "cover"):
            if getattr(self, name) is not None:
                check_ending(file_name(name, getattr(self, name)), [".pdf"])
        if self.foreword is not None:
            file_name("foreword", self.foreword)
        for one, other in combinations(self.outputs, 2):
            if same_file(one, other):
                message = phrase("the puzzles, the key and the cover each need their own file")
                raise BadRequest(message, other)

    @property
    def ending(self) -> str:
        return ".svg" if self.out is None else check_ending(file_name("out", self.out))

    @property
    def outputs(self) -> list[str]:
        """Every file that is written."""
        return [str(path) for path in (self.out, self.key, self.cover) if path is not None]

    @property
    def inputs(self) -> list[str]:
        """The files that are read, besides what is drawn."""
        return [] if self.foreword is None else [str(self.foreword)]

    @property
    def shows_solutions(self) -> bool:
        """Whether `out` does. A book and worked solutions do so unless they go to a key."""
        if self.solutions is None:
            return (self.book or self.worked) and self.key is None
        return bool(self.solutions)

    @property
    def hides_solutions(self) -> bool:
        """Whether `out` is for people who must not find the solutions, in it or beside it."""
        if self.test or self.solutions is False:
            return True
        if self.ending == ".html":
            return not self.hints
        return self.key is not None and not self.shows_solutions
