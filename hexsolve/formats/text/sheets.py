"""Lines saved from a spreadsheet. Under a header, each cell means what its column says."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest

from hexsolve.formats.json.fields import Field
from hexsolve.formats.text import grammar
from hexsolve.formats.text.grammar import FACE_LIKE, Statement
from hexsolve.formats.text.spelling import (
    cell_named,
    colour_named,
    folded,
    is_pass,
    number_named,
    tidy,
)
from hexsolve.game.rules import PASS
from hexsolve.game.tiles import Json
from hexsolve.support.phrases import phrase

_NAMES = {
    "number": "move, no, n, nr, num, number, #, coup, numéro, ply, turn, tour",
    "q": "q",
    "r": "r",
    "cell": "cell, at, case, position, label, q r",
    "face": "face, tile face",
    "tile": "tile, tiles, tuile, tuiles, answer, réponse",
    "player": "player, colour, color, joueur, couleur",
    "puzzle": "puzzle, id, puzzle id, défi",
    "note": "comment, comments, note, notes, remark, remarks, commentaire, remarque",
}
_ROLE_OF = {name: role for role, names in _NAMES.items() for name in names.split(", ")}
_PADDING = re.compile(r"(?<=\w) ?[(\[].*|\bcoord\w*|(?<=\w) (?:no|nr|number)\b|(?<=\D)\d+$")
"""What a column's name may have besides: `r (down)`, `q coordinate`, `move no`, `face 2`."""
_OF_A_PUPIL = re.compile(r"(?!puzzle|file).*\b(?:(?:sur)?name|(?:pré)?nom|pupil|student|élève)s?\b")
_IN_A_HEADER = re.compile(r"(?i)(?<![a-z])[qr](?![a-z])|face|tile|tuile|answer|réponse|puzzle|défi")
_OF_ANOTHER_ROW = re.compile(rf"(?i){FACE_LIKE.pattern}|^[-−\d,]+$")
_LONGEST_HEADER = 2000
_DELIMITERS = "\t;|, "
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"?([,;\t])?|[^"{(\[#:]*?([,;\t])"')


def cells_of(line: Field, delimiter: str, later: Iterator[Field]) -> list[str]:
    """The cells of one row. A quoted cell that runs on takes its further lines from `later`."""
    texts = (each.value.strip(" ") + "\n" for each in chain([line], later))
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [cell.strip() for cell in next(reader)]
    except csv.Error:
        message = phrase("a cell that starts here has no closing quote, or has text after it")
        raise line.fault(message) from None


def unquoted(line: Field, later: Iterator[Field]) -> str:
    """A line as it was before a spreadsheet put its cells in quotes."""
    text: str = line.value
    match = _QUOTED_CELL.match(text)
    if not match or not (match.lastindex or match.end() == len(text.rstrip())):
        return text
    delimiter = match[1] or match[2] or ","
    cells = cells_of(line, delimiter, later)
    _check_cells(line, cells, None)
    return delimiter.join(cell.replace("\n", " ") for cell in cells if cell)


def _check_cells(line: Field, cells: list[str], header: "Header | None") -> None:
    for text in (text for cell in cells for text in cell.split("\n")[1:]):
        is_move = grammar.is_whole_move(text)
        if header and not is_move:
            is_move = header.has_move(next(csv.reader([text], delimiter=header.delimiter), []))
        grammar.check_not_swallowed(line, '"', line.at(value=text), is_move)


def _roles(names: list[str]) -> list[str]:
    """A column `tile` holds a face; or whole tiles, if no column has their cells."""
    plain = (" ".join(re.findall(r"[^\W_]+|^#$", _PADDING.sub("", folded(n)))) for n in names)
    roles = [_ROLE_OF.get(name, "name" if _OF_A_PUPIL.match(name) else "") for name in plain]
    tile = "" if "face" in roles else "face" if {"q", "r", "cell"} & {*roles} else "tile"
    unused = "cell" if {"q", "r"} <= {*roles} else None
    return [tile if role == "tile" else "" if role == unused else role for role in roles]


def _whole_tiles(cell: str) -> tuple[list[Json | str], str]:
    """The tiles that are typed in one cell, and the words after them."""
    tiles, end = grammar.tiles_in(cell := tidy(cell))
    return ([PASS], "") if is_pass(cell) else (tiles, cell[end:].strip(" ,;."))


@dataclass
class Header:
    delimiter: str
    names: list[str]
    roles: list[str]
    puzzle: str = ""
    """The puzzle of the row above, which an empty cell repeats."""

    @staticmethod
    def of(line: Field, stated_delimiter: str | None) -> "Header | None":
        """The columns that `line` names, if it is a header."""
        text = re.split(r"//|^# |#(?![,;\t\"]| *\|)", line.value, maxsplit=1)[0].strip(" ")
        if len(text) > _LONGEST_HEADER or not _IN_A_HEADER.search(text) or FACE_LIKE.search(text):
            return None
        for delimiter in stated_delimiter or _DELIMITERS:
            names = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
            header = Header(delimiter, names, roles := _roles(names))
            tile_parts = {*roles} & {"q", "r", "cell", "face"}
            is_listed = "tile" in roles and not {"puzzle", "number", "player"}.isdisjoint(roles)
            is_header = len(tile_parts) > 1 or is_listed or bool(header.across)
            if is_header and not grammar.LABELLED.match(text) and (delimiter != " " or all(roles)):
                parts = [*header.place, "face"]
                if len(set(map(roles.count, parts))) > 1:
                    role = min(parts, key=roles.count)
                    raise line.fault(phrase('the header lacks a column "{name}"', name=role))
                return header
        return None

    @property
    def place(self) -> list[str]:
        return ["cell"] if "cell" in self.roles else ["q", "r"]

    @cached_property
    def across(self) -> dict[int, str]:
        """The id that each column stands for, if a row is a pupil and a column a puzzle."""
        if "name" not in self.roles or {"q", "r", "cell", "face", "tile"} & {*self.roles}:
            return {}
        found = enumerate(grammar.PUZZLE.fullmatch(name.strip()) for name in self.names)
        return {at: match["id"] for at, match in found if match}

    def _column(self, cells: list[str], role: str) -> list[str]:
        return [cell for cell, own in zip_longest(cells, self.roles, fillvalue="") if own == role]

    def has_move(self, cells: list[str]) -> bool:
        """Whether these cells are meant as a move, with or without a slip."""
        faces = self._column(cells, "face")
        if any(is_pass(face) or (face.isalpha() and FACE_LIKE.match(face)) for face in faces):
            return True
        places = zip(*(self._column(cells, role) for role in self.place), strict=True)
        typed = (grammar.TILE.match(tiles) for tiles in self._column(cells, "tile"))
        return any(cell_named(",".join(place)) for place in places) or any(typed)

    def statements(self, line: Field, later: Iterator[Field]) -> Iterator[Statement]:
        """Parse a line under this header: a row, or else a line of the notation."""
        text = line.value.strip()
        if text.startswith(("# ", "//")) and self.roles[0] not in ("", "note"):
            return grammar.statements(line, text, later)
        cells = self._aligned(cells_of(line, self.delimiter, later))
        _check_cells(line, cells, self)
        filled = [cell.replace("\n", " ") for cell in cells if cell]
        text = self.delimiter.join(filled) if '"' in text else text.strip("| ")
        if not any(map(str.isalnum, text)):  # such as the rule under a Markdown header
            return iter(())
        if folded(filled[0]) == "total" and not FACE_LIKE.search(text):
            return iter([Statement(line, "words", note=text)])
        is_numbered = any(map(number_named, self._column(cells, "number")))
        is_listed = "puzzle" in self.roles or self.across or is_numbered
        is_row = is_listed and len(cells) > 1 and not grammar.heading(line, text)
        if is_row or self.has_move(cells):
            return self._pupil(line, cells) if self.across else self._row(line, cells)
        said = list(grammar.statements(line, text, later))
        is_swapped = [role for role in self.roles if role in ("q", "r")] == ["r", "q"]
        if any(each.tiles for each in said) and (is_swapped or len(filled) > 2):
            raise line.fault(phrase("this move is not laid out in the columns of the header"))
        return iter(said)

    def _aligned(self, cells: list[str]) -> list[str]:
        """`cells`, with each `2,-1` and a last answer that lacked their quotes whole again."""
        for at, role in enumerate(self.roles):
            halves = cells[at : at + 2]
            if role == "cell" and len(cells) > len(self.roles) and cell_named(",".join(halves)):
                cells = [*cells[:at], ",".join(halves), *cells[at + 2 :]]
        last = len(self.roles) - 1
        if self.roles[last] == "tile" and len(cells) > last + 1:
            cells = [*cells[:last], ",".join(cells[last:])]
        return cells

    def _pupil(self, line: Field, cells: list[str]) -> Iterator[Statement]:
        name = " ".join(filter(None, self._column(cells, "name")))
        if not name or any(cells[len(self.names) :]):
            raise line.fault(phrase("this row needs a name, and one cell for each puzzle"))
        yield Statement(line, "name", name, in_row=True)
        for at, typed in enumerate(cells):
            if at in self.across:
                tiles, rest = _whole_tiles(typed)
                yield Statement(line, "puzzle", self.across[at], in_row=True)
                yield Statement(line, "move", rest, moves=tiles, in_row=True)

    def _row(self, line: Field, cells: list[str]) -> Iterator[Statement]:
        self.puzzle = next(filter(None, self._column(cells, "puzzle")), self.puzzle)
        name = " ".join(filter(None, self._column(cells, "name")))
        for kind, value in ("name", name), ("puzzle", self.puzzle):
            if value:
                yield Statement(line, kind, value, in_row=True)
        number, colour, notes = None, None, []
        for cell, name, role in zip_longest(cells, self.names, self.roles, fillvalue=""):
            if role == "number" and number is None and number_named(cell.strip("#.):")):
                number = number_named(cell.strip("#.):"))
            elif role in ("number", "player") and colour_named(cell):
                colour = colour_named(cell)
            elif cell and role in ("", "note", "number", "player"):
                notes.append(f"{name}: {cell}" if name and role != "note" else cell)
        moves: list[Json | str] = []
        words = list(filter(_OF_ANOTHER_ROW.search, cells[len(self.names) :]))
        columns = (self._column(cells, role) for role in (*self.place, "face"))
        for *place, face in zip(*columns, strict=True):
            if is_pass("".join([*place, face])):
                moves.append(PASS)
            elif any(place):
                face, comment = grammar.uncommented(face)
                moves.append({"at": ",".join(place), "face": face.rstrip("!? ")})
                notes += [face[len(face.rstrip("!? ")) :], comment]
            else:
                words.append(face)
        for tiles, rest in map(_whole_tiles, self._column(cells, "tile")):
            moves += tiles
            words.append(rest)
        text, note = " ".join(words).strip(), " ".join(" ".join(notes).split())
        yield Statement(line, "move", text, note, moves, number, colour, in_row=True)
