"""Merging, selecting and reordering packs. The puzzles wait in a temporary database, so the
memory that this takes does not grow with the packs."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from math import inf
from typing import Any

from hexsolve.formats.converting import keeping_remarks, restated_pack
from hexsolve.formats.reading import Document
from hexsolve.game.puzzles import DIFFICULTIES, Generator, Index, Pack, Puzzle
from hexsolve.game.ratings import rating
from hexsolve.game.tiles import Json
from hexsolve.puzzles.identity import fingerprint
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.loading import is_shipped, load_pack
from hexsolve.support.errors import BadRequest, UnmetRequest
from hexsolve.support.limits import MAX_JSON_PUZZLES
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted, suggestion

_TWINS_LISTED = 100
_TABLES = """
    CREATE TABLE given (id TEXT, loose_id TEXT, form, kind, difficulty, rating, json, rank0, rank1,
                        rank2);
    CREATE INDEX by_id ON given (id);
    CREATE INDEX by_loose_id ON given (loose_id);
    CREATE TABLE excluded (form PRIMARY KEY);
    CREATE TABLE kept (id TEXT UNIQUE, form UNIQUE, place);
"""


def _rating(puzzle: Puzzle) -> float:
    """A grade alone counts as the middle of its band."""
    if puzzle.rating is not None:
        return puzzle.rating
    return inf if puzzle.difficulty is None else rating(puzzle.difficulty, 1, typical=1)


ORDERS: dict[str, Callable[[Puzzle], float]] = {
    "rating": _rating,
    "difficulty": lambda puzzle: [*DIFFICULTIES, None].index(puzzle.difficulty),
    "kind": lambda puzzle: list(PUZZLE_KINDS).index(puzzle.kind),
}


class Picker:
    """`read` the packs, `choose` among their puzzles, and then take the `header` and `puzzles`."""

    def __init__(self, orders: Sequence[str] = ()) -> None:
        """The puzzles go by the first of the `ORDERS` named, then the next. Equals keep theirs."""
        self._orders = [ORDERS[name] for name in dict.fromkeys(orders)]
        self._headers: list[tuple[Pack, Json]] = []
        self._retired: dict[str, Puzzle] = {}
        """The puzzles of earlier editions of the shipped packs, which only an id can ask for."""
        self._database = sqlite3.connect("")
        self._database.executescript(_TABLES)
        self._sql = self._database.execute
        self.count = self.unrated = 0
        self.twins: list[str] = []
        """The first ids that were left out for being the same as a puzzle before them."""

    def close(self) -> None:
        self._database.close()

    def read(self, source: str) -> None:
        header, annotated, puzzles = restated_pack(Document(source, "pack"), PUZZLE_KINDS)
        self._headers.append((header, annotated))
        for puzzle, document in puzzles:
            self._add(puzzle, document)
        if is_shipped(source):
            self._retired |= {puzzle.id: puzzle for puzzle in load_pack(source).retired}

    def _add(self, puzzle: Puzzle, document: Json) -> None:
        names = (puzzle.id, Index.loosely(puzzle.id), fingerprint(puzzle), puzzle.kind)
        ranks = [order(puzzle) for order in self._orders] + [0] * len(ORDERS)
        row = (*names, puzzle.difficulty, puzzle.rating, json.dumps(document), *ranks[:3])
        self._sql("INSERT INTO given VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

    def choose(
        self,
        ids: Sequence[str],
        drop: Sequence[str],
        difficulty: str | None,
        kind: str | None,
        exclude: Iterable[Puzzle],
    ) -> None:
        """Keep the puzzles that pass every filter, each once, in the order of any `ids`.

        `ids` and `drop` hold lists with commas. A number counts on through all the packs.
        """
        for puzzle in exclude:
            self._sql("INSERT OR IGNORE INTO excluded VALUES (?)", [fingerprint(puzzle)])
        dropped = set(self._named(drop))
        query = (
            "SELECT id, form, rowid, rating FROM given WHERE form NOT IN excluded"
            " AND (?1 IS NULL OR difficulty = ?1) AND (?2 IS NULL OR kind = ?2)"
        )
        if ids:
            query += " AND id = ?3 ORDER BY rowid"
            found = (self._sql(query, (difficulty, kind, name)) for name in self._named(ids))
            rows: Iterable[Any] = chain.from_iterable(found)
        else:
            rows = self._sql(f"{query} ORDER BY rowid", (difficulty, kind))
        for name, form, place, its_rating in rows:
            if name not in dropped and self._keep(name, form, place):
                self.count += 1
                self.unrated += its_rating is None
        if not self.count:
            raise UnmetRequest(phrase("no puzzle is left by these choices"))

    def _keep(self, name: str, form: bytes, place: int) -> bool:
        if self._sql("INSERT OR IGNORE INTO kept VALUES (?, ?, ?)", (name, form, place)).rowcount:
            return True
        if not self._sql("SELECT 1 FROM kept WHERE form = ?", [form]).fetchone():
            message = phrase(
                "two different puzzles have the id {id}: rename one "
                "(a puzzle without an id is numbered by its place)",
                id=quoted(name),
            )
            raise BadRequest(message)
        if len(self.twins) <= _TWINS_LISTED:
            self.twins.append(name if len(self.twins) < _TWINS_LISTED else "...")
        return False

    def _named(self, lists: Sequence[str]) -> Iterator[str]:
        """The ids that these lists name. A hand-written id may itself hold a comma."""
        for text in lists:
            names = [text] if self._ids("id = ?", text) else map(str.strip, text.split(","))
            yield from map(self._id_of, filter(None, names))

    def _ids(self, condition: str, value: object) -> list[str]:
        return [
            row[0] for row in self._sql(f"SELECT DISTINCT id FROM given WHERE {condition}", [value])
        ]

    def _id_of(self, name: str) -> str:
        """The id that `Index.get` would find. An `Index` is made only to explain a fault."""
        loose = Index.loosely(name)
        for condition, value in ("id = ?", name), ("rowid = ?", loose), ("loose_id = ?", loose):
            if len(found := self._ids(condition, value)) == 1:
                return found[0]
        if puzzle := self._retired.get(loose):
            self._add(puzzle, puzzle.to_json())
            return puzzle.id
        index = Index(row[0] for row in self._sql("SELECT id FROM given ORDER BY rowid"))
        if not found and not name.isdecimal() and (close := suggestion(name, index.ids)):
            message = phrase(
                "no puzzle has the id {id}; did you mean {close}?",
                id=quoted(name),
                close=quoted(close),
            )
            raise BadRequest(message)
        return index.ids[index.place(name)]

    def _in_order(self, column: str) -> Iterator[str]:
        rows = self._sql(
            "SELECT place FROM kept JOIN given ON given.rowid = place"
            " ORDER BY rank0, rank1, rank2, kept.rowid"
        )
        query = f"SELECT {column} FROM given WHERE rowid = ?"
        return (self._sql(query, row).fetchone()[0] for row in rows)

    def puzzles(self) -> Iterator[Json]:
        return map(json.loads, self._in_order("json"))

    def mix_up(self) -> str | None:
        """The warning of `Index.mix_up`, for a pack short enough to be used by number."""
        return Index(self._in_order("id")).mix_up() if self.count <= MAX_JSON_PUZZLES else None

    def header(self, title: str | None) -> Json:
        """The titles joined; the language, version, grader and seed as far as all packs agree."""
        packs = [pack for pack, _ in self._headers]
        facts = zip(
            *((pack.language, *(pack.generator or Generator())) for pack in packs), strict=True
        )
        language, *origin = (values[0] if len(set(values)) == 1 else None for values in facts)
        if self._retired.keys() & set(self._in_order("id") if self._retired else ()):
            origin = []  # another release made and graded these
        generator = None if Generator(*origin) == Generator() else Generator(*origin)
        title = title or " + ".join(dict.fromkeys(pack.title for pack in packs if pack.title))
        header = Pack((), title or None, generator, language).header_json()
        for pack, annotated in self._headers:
            plain = pack.header_json()
            for key in annotated.keys() & header.keys() - plain.keys():
                header[key] = f"{header[key]}\n{annotated[key]}"
            header = keeping_remarks(header, plain, annotated)
        return header
