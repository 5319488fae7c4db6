"""What may be asked of a drawing, checked before any work is done."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path

from hexsolve.draw.print.paper import paper_named
from hexsolve.formats.files.places import PathLike, same_file
from hexsolve.game.wording import listed
from hexsolve.support.arguments import check_choice, check_type, file_name, wrong
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import LANGUAGES

ENDINGS = (".svg", ".png", ".pdf", ".html")
PER_PAGE = (1, 2, 4, 6)
LEAST_CELL, MOST_CELL = 3, 60


def check_ending(out: PathLike, endings: Sequence[str] = ENDINGS) -> str:
    """The ending of `out`, in lower case, if it is one that can be written."""
    ending = Path(out).suffix.lower()
    if ending not in endings:
        raise BadRequest(f"the name must end in {listed(endings, 'or')}", str(out))
    return ending


@dataclass(frozen=True)
class Options:
    """The output and the picture options of a command. Making one checks them."""

    out: PathLike | None
    solutions: bool | None
    worked: bool
    key: PathLike | None
    mono: bool
    lang: str | None
    coordinates: bool
    ids: bool
    book: bool
    author: str | None
    paper: str
    per_page: int | None
    cell: float | None
    rules: bool
    tiles: bool
    hints: bool

    def __post_init__(self) -> None:
        for name in ("worked", "mono", "coordinates", "ids", "book", "rules", "tiles", "hints"):
            check_choice(name, getattr(self, name), (True, False))
        for name, choices in (
            ("solutions", (True, False)),
            ("lang", LANGUAGES),
            ("per_page", PER_PAGE),
        ):
            if getattr(self, name) is not None:
                check_choice(name, getattr(self, name), choices)
        check_type("author", self.author, str | None, "text")
        paper_named(self.paper)
        cell: object = self.cell
        if cell is not None and not (
            isinstance(cell, Real) and LEAST_CELL <= float(cell) <= MOST_CELL
        ):
            raise wrong("cell", cell, f"a width from {LEAST_CELL} to {MOST_CELL} millimetres")
        if self.ending != ".pdf" and self.book:
            raise BadRequest("a book is written to a .pdf")
        if self.key is not None:
            check_ending(file_name("key", self.key), [".pdf"])
            if self.out is not None and same_file(self.key, self.out):
                raise BadRequest("the key needs a file of its own", str(self.key))
        elif self.ending == ".html" and self.worked:
            raise BadRequest("worked solutions are for a .pdf, .svg or .png: a page has hints")

    @property
    def ending(self) -> str:
        return ".svg" if self.out is None else check_ending(file_name("out", self.out))

    @property
    def shows_solutions(self) -> bool:
        """Whether `out` does. A book and worked solutions do so unless they go to a key."""
        if self.solutions is None or (self.worked and self.key is None):
            return (self.book or self.worked) and self.key is None
        return self.solutions
