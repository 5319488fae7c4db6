"""Rows saved from a spreadsheet, whose cells mean what their header says."""

import csv
import re
from dataclasses import dataclass
from itertools import chain, repeat

from hexsolve.formats.json.fields import Field
from hexsolve.formats.text import phrases
from hexsolve.formats.text.phrases import Entry
from hexsolve.formats.text.spelling import cell_named, face_letters, is_pass, number_named
from hexsolve.game.rules import PASS
from hexsolve.game.tiles import KIND_OF, Json
from hexsolve.support.errors import BadFile
from hexsolve.support.text import quoted

_DELIMITERS = "\t;|, "
_STATED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_NAMES = {
    "number": ["move", "no", "n", "nr", "num", "number", "coup", "numéro", "ply", "turn", "tour"],
    "q": ["q"],
    "r": ["r"],
    "cell": ["cell", "at", "case", "position", "q r"],
    "face": ["face", "tile", "tuile", "tile face"],
    "player": ["player", "colour", "color", "joueur", "couleur"],
    "puzzle": ["puzzle", "id", "puzzle id"],
    "name": ["name", "nom", "pupil", "élève"],
    "note": [
        "comment",
        "comments",
        "note",
        "notes",
        "remark",
        "remarks",
        "commentaire",
        "remarque",
    ],
}
_ROLE_OF = {name: role for role, names in _NAMES.items() for name in names}
_PADDING = re.compile(
    r"\b(?:coord\w*|axial|value)\b|(?<=\w) (?:no|nr|number)$|^(?:cell|at) (?=[qr]\b)"
)
_UNIT = re.compile(r"(?<=\w) ?[(\[][^()\[\]]*[)\]]")
_FAILED_FORMULA = re.compile(r"#(?:N/A|[A-ZÉ/0]{3,6}[!?]|##+)")
_COMMENT = re.compile(r'//|#(?! *(?:[,;\t|"]|$))')
"""In a header, `#` may also be the name of a column."""
_IN_ANY_HEADER = re.compile(r"(?<![a-z])[qr](?![a-z])|face|tile|tuile", re.IGNORECASE)
_LONGEST_HEADER = 2000


def stated_delimiter(line: str) -> str | None:
    """That of Excel's line `sep=;`."""
    match = _STATED_DELIMITER.fullmatch(line)
    return match[1] if match and match[1] != '"' else None


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        line = " ".join(line.split())
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != " "))
    except csv.Error:
        return [line]
    return [cell.strip() for cell in cells]


def unquoted(line: str, delimiter: str | None) -> str:
    """A line of text as it was before a spreadsheet put its cells in quotes."""
    for each in delimiter or "\t;,":
        cell = rf'(?: ?"(?:[^"]|"")*+"|[^"{re.escape(each)}]*+)'
        if re.fullmatch(rf"{cell}(?:{re.escape(each)}{cell})*+", line):
            return each.join(filter(None, _cells(line, each)))
    return line


def _role(name: str) -> str | None:
    plain = _PADDING.sub("", " ".join(phrases.words(_UNIT.sub("", name))))
    return "number" if name == "#" else _ROLE_OF.get(plain.strip())


def _roles(names: list[str]) -> list[str | None]:
    """Beside a column `face`, one called `tile` is something else."""
    has_face = "face" in map(str.lower, names)
    return [
        None if has_face and name.lower() in _NAMES["face"][1:] else _role(name) for name in names
    ]


def is_names_only(words: list[str]) -> bool:
    """A header that does not say where the cell is, such as `move, face`, is just passed over."""
    return len(words) > 1 and all(
        _ROLE_OF.get(w) in ("number", "q", "r", "cell", "face") for w in words
    )


@dataclass(frozen=True)
class Columns:
    delimiter: str
    names: list[str]
    roles: list[str | None]

    @staticmethod
    def of(line: Field, delimiter: str | None) -> "Columns | None":
        """The columns that `line` names, if it is a header."""
        whole = re.sub(r"^\s*# (?=[^\W\d])", "", line.value)  # as NumPy writes a header
        text = _COMMENT.split(whole, maxsplit=1)[0]
        if len(text) > _LONGEST_HEADER or not _IN_ANY_HEADER.search(text):
            return None
        if phrases.FACE_LIKE.search(text):
            return None  # a move, whatever its remarks say
        for each in delimiter or _DELIMITERS:
            roles = _roles(names := _cells(text, each))
            place = {"q", "r", "cell"} & {*roles}
            may_be_words = each == " " or whole != line.value
            if (place >= {"q", "r"} or (place and "face" in roles)) and not (
                may_be_words and None in roles
            ):
                for role in ("q", "r", "cell", "face"):
                    if roles.count(role) > 1:
                        raise line.fault(f"two columns hold the {role}; keep one")
                return Columns(each, names, roles)
        return None

    @property
    def _place(self) -> tuple[str, ...]:
        return ("cell",) if "cell" in self.roles and not {"q", "r"} <= {*self.roles} else ("q", "r")

    def runs_on(self, text: str) -> bool:
        """Whether `text` ends inside a quoted cell, which holds a line break."""
        mark = re.escape(self.delimiter)
        closed = rf'(?:"(?:[^"]|"")*+"|[^"#{mark}]*+){mark}'
        return self.delimiter != " " and bool(re.fullmatch(rf'(?:{closed})*+"(?:[^"]|"")*+', text))

    def is_row(self, line: Field) -> bool:
        """Whether the line is meant as a row, however little sense it makes."""
        width = _width(_cells(line.value, self.delimiter))
        return self.delimiter != " " and width >= max(3, _width(self.names))

    def starts_with_free_text(self, line: Field) -> bool:
        """Whether this is a move whose first cell may hold anything, such as `#3` or `Box: old`."""
        if self.roles[0] not in (None, "note", "puzzle") or line.value.startswith(("# ", "//")):
            return False
        row, _ = self._by_role(_cells(line.value, self.delimiter))
        return self.delimiter != " " and bool(phrases.FACE_LIKE.match(row.get("face", "")))

    def check_formulas(self, line: Field) -> None:
        """`#REF!` must not pass for the start of a comment."""
        if "#" in line.value:
            row, _ = self._by_role(_cells(line.value, self.delimiter))
            for role in ("number", *self._place, "face"):
                if _FAILED_FORMULA.fullmatch(text := row.get(role, "")) and self.is_row(line):
                    raise line.fault(f'the column "{role}" holds {text}, the error of a formula')

    def entry(self, line: Field) -> Entry | None:
        """What a row says, or None if the line is not laid out in these columns."""
        said, comment = line.value, ""
        if not {None, "note", "puzzle"} & {*self.roles}:
            said, comment = phrases.split_comment(said)
        cells = self._aligned(_cells(said, self.delimiter))
        row, notes = self._by_role(cells)
        if cells and cells[0].casefold() == "total" and not phrases.FACE_LIKE.search(said):
            return Entry(None, None, [said])
        face, marks = phrases.face_and_notes(row.get("face", ""))
        number = number_named(row.get("number", "").rstrip(".):"))
        given = [text for text in (*(row.get(role) for role in self._place), face) if text]
        move: Json | str | None = None
        if len(given) == 1 and is_pass(given[0]):
            move = PASS
        elif not given:
            if len(cells) < 2 or (row.get("number") and number is None):
                return None
        elif not (move := self._tile(line, row, face)):
            return None
        player = phrases.hand_owner(row.get("player") or row.get("number", ""))
        if row.get("player") and not player:
            notes.append(row["player"])
        notes = [*marks, *notes, *filter(None, [comment])]
        return Entry(number, move, notes, player, row.get("puzzle"), row.get("name"))

    def _aligned(self, cells: list[str]) -> list[str]:
        """`cells`, mended where a typist's spacing or a cell's own comma has added some."""
        if "cell" in self.roles and self.delimiter in ", ":
            at = self.roles.index("cell")
            if all(halves := cells[at : at + 2]) and cell_named(joined := " ".join(halves)):
                cells = [*cells[:at], joined, *cells[at + 2 :]]
        last = len(self.names) - 1
        if self.delimiter == " " and len(cells) > last:
            return [*cells[:last], " ".join(cells[last:])]
        filled = [cell for cell in cells if cell]
        if _width(cells) != _width(self.names) and len(filled) == sum(map(bool, self.names)):
            return [filled.pop(0) if name else "" for name in self.names]
        return cells

    def _by_role(self, cells: list[str]) -> tuple[dict[str, str], list[str]]:
        """The cells that have a meaning, and the others as notes."""
        row: dict[str, str] = {}
        notes = []
        columns = chain(zip(self.names, self.roles, strict=True), repeat(("", None)))
        for cell, (name, role) in zip(cells, columns, strict=False):
            if "face" not in (*self.roles, *row) and face_letters(cell) in KIND_OF:
                row["face"] = cell
            elif role and role not in ("note", *row):
                row[role] = cell
            elif cell:
                notes.append(f"{name}: {cell}" if name and role != "note" else cell)
        return row, notes

    def _tile(self, line: Field, row: dict[str, str], face: str) -> Json | None:
        read = cell_named if self._place == ("cell",) else number_named
        place = {role: row[role] for role in self._place if role in row}
        if "face" not in row or not (face[:1].isalpha() or not face):
            return None
        if any(text and read(text) is None for text in place.values()):
            return None
        for role in self._place:
            if role not in self.roles:
                raise line.fault(f"the header has no column {role}")
            if role not in place:
                return None
        if not any(place.values()) and face_letters(face) not in KIND_OF:
            return None
        for role, text in (*place.items(), ("face", face)):
            if not text:
                raise line.fault(f'the column "{role}" is empty')
        at = [read(text) for text in place.values()]
        return {"at": at[0] if len(at) == 1 else at, "face": face}

    def adopt(self, line: Field, entry: Entry) -> None:
        """Take a move that was typed freely under the header, if the header leaves no doubt."""
        if not isinstance(entry.move, dict):
            return
        named = [role for role, name in zip(self.roles, self.names, strict=True) if name]
        first = min(index for index, role in enumerate(named) if role in ("q", "r", "cell"))
        before, after = set(named[:first]), named[first : first + len(self._place) + 1]
        if (
            before - {"number", "player"}
            or "number" in after[:-1]
            or (entry.bare and "number" in named[first:])
        ):
            raise self.fault(line) or line.fault("the row does not have the header's columns")
        if after[:2] == ["r", "q"]:
            entry.move["at"].reverse()

    def fault(self, line: Field) -> BadFile | None:
        """What is wrong with a row that has its face where it belongs."""
        row, _ = self._by_role(self._aligned(_cells(line.value, self.delimiter)))
        if "face" not in (*row, *self.roles) and self.is_row(line):
            return line.fault("the header has no column face, and the row no face such as RRWWBB")
        if face_letters(row.get("face", "")) in KIND_OF:
            for role in self._place:
                if role in row and role == "cell" and not cell_named(row[role]):
                    return line.fault(f"{quoted(row[role])} is not a cell such as 2,-1")
                if role in row and role != "cell" and number_named(row[role]) is None:
                    return line.fault(
                        f'{quoted(row[role])} in the column "{role}" is not a whole number'
                    )
        return None


def _width(cells: list[str]) -> int:
    return max((index + 1 for index, cell in enumerate(cells) if cell), default=0)
